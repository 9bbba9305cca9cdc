import { quote, type Report } from '../../files/report.ts'
import { filledCells, isComment, shareOf, type Row } from '../../files/table.ts'
import { headingText } from '../wording.ts'
import { findHeadings, loneCell } from './sections.ts'

/** With no header, the rows at the top that are a title or notes, and not yet an entry or its group. */
export function countTopNotes(rows: Row[]): number {
  const hasColumns = rows.some((row) => !loneCell(row))
  const isNote = (row: Row): boolean =>
    isComment(row) || (hasColumns ? loneCell(row) : headingText(loneCell(row) ?? '')) !== undefined
  const count = Math.max(
    0,
    rows.findIndex((row) => !isNote(row)),
  )
  const headings = findHeadings(rows.slice(Math.max(0, count - 1)))
  const last = rows[count - 1]
  return last && headings.has(last) && headings.size > 1 ? count - 1 : count
}

/** A lone cell at the top is the title, unless it names a template or is a line to fill in. Other rows above the table are named. */
export function takeTitle(above: Row[], width: number, report: Report): string | undefined {
  const top = above.find((row) => !/^#.*:/.test(row.cells[0] ?? ''))
  const titleRow = /template|__/i.test(loneCell(top) ?? 'template') ? undefined : top
  for (const row of above.filter((other) => other !== titleRow)) {
    const cells = filledCells(row)
    if (cells.length >= Math.max(width, 2) && !isComment(row))
      report.skipped.push({ row: row.number, reason: 'It stands above the header.' })
    else
      report.warnings.push(
        `Row ${row.number}, ${quote(cells.join(' '))}, stands above the table and was left out.`,
      )
  }
  const title = loneCell(titleRow)
  return title && (headingText(title) ?? title)
}

/** Without the header's repeats, and the rows that a stray separator widened. */
export function dataRows(rows: Row[], names: string[], report: Report): Row[] {
  const isTooWide = ({ cells }: Row): boolean =>
    names.length > 0 && cells.slice(names.length).some(Boolean)
  const areFew = shareOf(rows, isTooWide) < 0.5
  return rows.filter((row) => {
    if (names.length > 1 && names.every((name, at) => name === (row.cells[at] ?? ''))) return false
    if (!areFew || !isTooWide(row)) return true
    const reason =
      'It has more cells than the header. Put quotes around text that holds the separator.'
    report.skipped.push({ row: row.number, reason })
    return false
  })
}
