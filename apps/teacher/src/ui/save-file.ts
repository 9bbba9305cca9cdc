import { downloadFile } from '@lexicade/ui-kit/download'

const MAX_STEM_LENGTH = 60
const TYPES = { csv: 'text/csv', json: 'application/json' }

export type FileFormat = keyof typeof TYPES

/** The file's name keeps only the title's letters and digits, so that every system accepts it. */
export function saveFile(title: string, format: FileFormat, content: string): void {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['untitled']
  const stem = Array.from(words.join('-').toLowerCase()).slice(0, MAX_STEM_LENGTH).join('')
  downloadFile(`${stem}.${format}`, content, TYPES[format])
}
