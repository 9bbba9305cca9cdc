import { Button } from '@lexicade/ui-kit/button'
import { downloadIcon } from '@lexicade/ui-kit/icons'
import { writeLessonCsv, writeLessonJson } from '@lexicade/word-data/write-lesson'
import type { VNode } from 'preact'
import type { LessonProps } from './play-link.tsx'
import { saveFile, type FileFormat } from './save-file.ts'

const WRITERS = { csv: writeLessonCsv, json: writeLessonJson }

interface ExportButtonProps extends LessonProps {
  format: FileFormat
  children: string
}

export function ExportButton({ library, playable, format, children }: ExportButtonProps): VNode {
  async function save(): Promise<void> {
    library.rememberShared(playable)
    saveFile(playable.lesson.title, format, await WRITERS[format](playable.lesson))
  }
  return (
    <Button icon={downloadIcon} onClick={save}>
      {children}
    </Button>
  )
}
