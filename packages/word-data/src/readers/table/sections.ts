import { filledCells, shareOf, type Row } from '../../files/table.ts'
import { headingText } from '../wording.ts'

/** The text of a row that has only one cell. */
export function loneCell(row: Row | undefined): string | undefined {
  const [cell, ...others] = row ? filledCells(row) : []
  return others.length === 0 ? cell : undefined
}

export function followsGap(rows: Row[], at: number): boolean {
  return (rows[at]?.number ?? 0) - (rows[at - 1]?.number ?? -1) > 1
}

/** Whether blank lines stand between the entries, and so say nothing about sections. */
export function isSpacedOut(rows: Row[]): boolean {
  const entries = [...rows.keys()].filter((at) => at > 0 && !loneCell(rows[at]))
  return shareOf(entries, (at) => followsGap(rows, at)) > 0.5
}

/** The rows that head a section, with their text: marked as headings, or set apart above entries. */
export function findHeadings(rows: Row[]): Map<Row, string> {
  const isSpaced = isSpacedOut(rows)
  const headings = new Map<Row, string>()
  for (const [at, row] of rows.entries()) {
    const text = loneCell(row)
    if (!text || at === rows.length - 1) continue
    // Once the list has opened with a heading, the others need no blank line above them.
    const isSetApart = (followsGap(rows, at) && !isSpaced) || (rows[0] && headings.has(rows[0]))
    const standsApart = isSetApart && !loneCell(rows[at + 1]) && /^\p{Lu}/u.test(text)
    const heading = headingText(text) ?? (standsApart ? text : undefined)
    if (heading) headings.set(row, heading)
  }
  return headings
}
