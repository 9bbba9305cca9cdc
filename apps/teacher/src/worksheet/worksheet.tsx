import { IconButton } from '@lexicade/ui-kit/button'
import { Toggle } from '@lexicade/ui-kit/fields'
import { backIcon } from '@lexicade/ui-kit/icons'
import { isWordList, type Material } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { goTo } from '../navigation/route.ts'
import { PrintButton } from '../ui/print-button.tsx'
import { LessonSheets } from './lesson-sheets.tsx'
import { ListSheets } from './list-sheets.tsx'
import type { SheetOptions } from './versions.ts'
import './worksheet.css'

export function Worksheet({ material }: { material: Material }): VNode {
  const [options, setOptions] = useState({ hasTwoVersions: false, isWritten: false, hasKey: true })
  const toggle = (label: string, key: keyof SheetOptions): VNode => (
    <Toggle
      label={label}
      value={options[key]}
      onChange={(value) => setOptions({ ...options, [key]: value })}
    />
  )
  return (
    <>
      <div class="toolbar sheet-tools">
        <IconButton
          label="Back to the library"
          icon={backIcon}
          onClick={() => goTo({ screen: 'library' })}
        />
        <div class="sheet-options">
          {toggle('Versions A and B', 'hasTwoVersions')}
          {toggle('Written answers', 'isWritten')}
          {toggle('Answer key', 'hasKey')}
        </div>
        <PrintButton variant="primary" />
      </div>
      {isWordList(material) ? (
        <ListSheets list={material} {...options} />
      ) : (
        <LessonSheets lesson={material} {...options} />
      )}
    </>
  )
}
