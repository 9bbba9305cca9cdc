import { InputError } from '@lexicade/engine-core/input-error'
import type { Ambiguity, TablePreview } from './report.ts'

const MEGABYTE = 1024 * 1024

const COPY_PART = 'Copy the part that you need, and paste that.'

/** An exported word list with 500 of a teacher's own pictures takes up to 24 MB. */
export const MAX_FILE_BYTES = 25 * MEGABYTE
/** Characters of text other than JSON or XML, which alone can hold pictures. */
export const MAX_TEXT_LENGTH = 5 * MEGABYTE
/** What a workbook may take once unpacked, pictures apart. Formatted empty cells count. */
export const MAX_WORKBOOK_BYTES = 64 * MEGABYTE
/** The same for a Word document, which takes far more memory to read. */
export const MAX_DOCUMENT_BYTES = 10 * MEGABYTE
/** In one table or sheet. A sheet's blank rows, and empty cells at a row's end, do not count. */
export const MAX_CELLS = 500_000
/** How long a page lets its worker compute. Downloads do not count. */
export const MAX_READ_SECONDS = 15
export const MAX_LINES = 100_000
/** @deprecated No longer applied: `MAX_FILE_BYTES` and `MAX_READ_SECONDS` bound JSON. */
export const MAX_JSON_VALUES = 750_000
/** @deprecated No longer applied. */
export const MAX_JSON_NAMES = 60_000

/** A lesson or puzzle file that cannot be used. */
export class ReadError extends InputError {
  override name = 'ReadError'
  /** What was assumed before the reading failed. Other decisions may let it succeed. */
  ambiguities: Ambiguity[] = []
  /** The table that was being read, if it had come to one. */
  table: TablePreview | undefined
}

/** A file that is past one of the limits, which the message names. */
export class LimitError extends ReadError {}

export function pastLimit(subject: string, limit: number, things: string): LimitError {
  return new LimitError(
    `${subject} has more than the limit of ${limit.toLocaleString('en')} ${things}. ${COPY_PART}`,
  )
}

/** For a size in bytes that is past its limit. `opening` is such as “The file is”. */
export function pastSize(opening: string, limit: number): LimitError {
  return new LimitError(`${opening} larger than the limit of ${megabytes(limit)}. ${COPY_PART}`)
}

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`
}

export function assertCellCount(cells: number): void {
  if (cells > MAX_CELLS) throw pastLimit('The table', MAX_CELLS, 'cells')
}

/** Call it with `File.size` to refuse a large file before loading it. */
export function assertFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw pastSize('The file is', MAX_FILE_BYTES)
}
