import { InputError } from '@lexicade/engine-core/input-error'
import type { Ambiguity, TablePreview } from './report.ts'

const MEGABYTE = 1024 * 1024

export const MAX_FILE_BYTES = 5 * MEGABYTE
/** What the sheets of a workbook may take once unpacked. */
export const MAX_WORKBOOK_BYTES = 10 * MEGABYTE
/** In a workbook: rows times columns, from A1 to the furthest filled cell, over all sheets. */
export const MAX_CELLS = 500_000
/** How long a page lets its worker compute. Downloads do not count. */
export const MAX_READ_SECONDS = 15
export const MAX_LINES = 100_000
/** Lists and objects count too. The most puzzles that a file may hold take about 600,000. */
export const MAX_JSON_VALUES = 750_000
/** Enough for the most puzzles, each under its date and with its groups under their titles. */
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
    `${subject} has more than the limit of ${limit.toLocaleString('en')} ${things}.`,
  )
}

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`
}

export function assertCellCount(cells: number): void {
  if (cells > MAX_CELLS) {
    const limit = MAX_CELLS.toLocaleString('en')
    throw new LimitError(`The table spreads over more than the limit of ${limit} cells.`)
  }
}

/** Call it with `File.size` to refuse a large file before loading it. */
export function assertFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new LimitError(`The file is larger than the limit of ${megabytes(MAX_FILE_BYTES)}.`)
  }
}
