import { LimitError, MAX_CELLS, ReadError } from './file-limits.ts'
import { quote, type Report } from './report.ts'
import type { Sheet } from './table.ts'

/** The sheet that the person chose, or else the first that is not too large. Give the likeliest first. */
export function chooseSheet(sheets: Sheet[], report: Report, question: string): Sheet {
  const [first, ...rest] = sheets
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => Number(a.isTooLarge ?? false) - Number(b.isTooLarge ?? false))
    .map((sheet) => ({ value: sheet.name, label: sheet.name, sheet }))
  if (!first) throw new ReadError('There is nothing to read: every sheet is empty.')
  const { sheet } = report.choose('sheet', question, [first, ...rest])
  if (!sheet.isTooLarge) return sheet
  throw new LimitError(
    `The sheet ${quote(sheet.name)} has more than the limit of ${MAX_CELLS.toLocaleString('en')} cells. ` +
      'Copy the rows that you need to a new sheet.',
  )
}
