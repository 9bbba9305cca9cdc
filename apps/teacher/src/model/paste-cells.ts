import { parseCsv } from '@lexicade/word-data/csv'
import { assertFileSize } from '@lexicade/word-data/file-limits'
import type { WordList } from '@lexicade/word-data/word-list'
import { FIELDS } from './list-draft.ts'
import { setCells, type Cell } from './list-edits.ts'

export interface Pasted {
  list: WordList
  /** The cells that lay past the last column, or that fell on Picture and name none of ours. */
  leftOut: string[]
}

/** Whether clipboard text is more than one cell. A spreadsheet ends even one with a line end. */
export const isManyCells = (text: string): boolean => /[\t\r\n]/.test(text.replace(/\r?\n$/, ''))

/** A spreadsheet's clipboard text as a rectangle. Blank cells keep their places. */
export async function parseCells(text: string): Promise<string[][]> {
  assertFileSize(text.length)
  const rows = await parseCsv(text.replace(/\r\n?/g, '\n'), '\t')
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0)
  const byNumber = new Map(rows.map(({ number, cells }) => [number, cells]))
  return Array.from({ length: rows.at(-1)?.number ?? 0 }, (_, at) =>
    Array.from({ length: width }, (_cell, column) => byNumber.get(at + 1)?.[column] ?? ''),
  )
}

/** Writes the cells over those from `start` rightward and downward, as a spreadsheet does. */
export function pasteCells(
  list: WordList,
  start: Cell,
  grid: readonly string[][],
  isPicture: (name: string) => boolean,
): Pasted {
  const fields = FIELDS.slice(FIELDS.indexOf(start.field))
  const leftOut: string[] = []
  const cells = grid.flatMap((texts, down) =>
    texts.flatMap((text, across) => {
      const field = fields[across]
      const fits = field && (field !== 'picture' || isPicture(text))
      if (!fits && text) leftOut.push(text)
      return fits ? { row: start.row + down, field, text } : []
    }),
  )
  return { list: setCells(list, cells), leftOut }
}
