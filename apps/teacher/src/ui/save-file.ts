import { downloadFile } from '@lexicade/ui-kit/download'
import { fileStemOf } from '@lexicade/ui-kit/file-name'

const TYPES = { csv: 'text/csv', json: 'application/json' }

export type FileFormat = keyof typeof TYPES

export function saveFile(title: string, format: FileFormat, content: string): void {
  downloadFile(`${fileStemOf(title)}.${format}`, content, TYPES[format])
}
