import { Button, IconButton } from '@lexicade/ui-kit/button'
import { Toggle } from '@lexicade/ui-kit/fields'
import { backIcon } from '@lexicade/ui-kit/icons'
import { isWordList, type Material } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { goTo } from '../navigation/route.ts'
import { printIcon } from '../ui/icons.ts'
import { LessonSheets } from './lesson-sheets.tsx'
import { ListSheets } from './list-sheets.tsx'
import type { SheetOptions } from './versions.ts'
import './worksheet.css'

/** Pictures below the fold have not downloaded yet, and some browsers would print without them. */
async function printWithPictures(): Promise<void> {
  const pictures = [...document.querySelectorAll<HTMLImageElement>('.sheet img')]
  for (const picture of pictures) picture.loading = 'eager'
  await Promise.allSettled(pictures.map((picture) => picture.decode()))
  print()
}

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
        <Button variant="primary" icon={printIcon} onClick={printWithPictures}>
          Print
        </Button>
      </div>
      {isWordList(material) ? (
        <ListSheets list={material} {...options} />
      ) : (
        <LessonSheets lesson={material} {...options} />
      )}
    </>
  )
}
