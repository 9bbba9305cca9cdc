import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { downloadIcon } from '@lexicade/ui-kit/icons'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { writeLessonCsv, writeLessonJson } from '@lexicade/word-data/write-lesson'
import { writeListCsv, writeListJson } from '@lexicade/word-data/write-list'
import type { VNode } from 'preact'
import { rememberShared } from '../library/versions.ts'
import { hasOwnPicture } from '../model/list-draft.ts'
import { saveFile, type FileFormat } from '../ui/save-file.ts'
import type { ShareProps } from './play-link.tsx'

interface ExportButtonProps extends ShareProps {
  format: FileFormat
  children: string
}

function write(material: Material, format: FileFormat): string | Promise<string> {
  if (isWordList(material)) return (format === 'csv' ? writeListCsv : writeListJson)(material)
  return (format === 'csv' ? writeLessonCsv : writeLessonJson)(material)
}

export const countOwnPictures = (material: Material): number =>
  isWordList(material) ? material.entries.filter(hasOwnPicture).length : 0

export function ExportButton({ library, playable, format, children }: ExportButtonProps): VNode {
  const { messages, tryOrExplain } = useShell()
  const { material } = playable
  async function save(): Promise<void> {
    rememberShared(library, playable)
    saveFile(material.title, format, await write(material, format))
    if (format === 'csv' && countOwnPictures(material) > 0) {
      messages.toast('A CSV file cannot hold your own pictures. “Save the file” keeps them.')
    }
  }
  return (
    <Button icon={downloadIcon} onClick={() => tryOrExplain(save)}>
      {children}
    </Button>
  )
}
