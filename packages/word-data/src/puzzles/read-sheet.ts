import type { Report } from '../files/report.ts'
import { filledCells, shareOf, type Row } from '../files/table.ts'
import { findHeader } from './columns.ts'
import { looksLikeGroupColumns, readGroupColumns } from './group-columns.ts'
import { readGroupRows } from './group-rows.ts'
import { gatherPuzzles, type FoundPuzzle } from './groups.ts'
import { GROUP_COUNT, GROUP_SIZE } from './puzzle.ts'
import { readTypedPuzzles } from './read-typed.ts'
import { assertGroups, assertNotOtherTable } from './recognise.ts'

const BY_ROW = { value: 'rows', label: 'One group in each row', read: readGroupRows }
const BY_COLUMN = { value: 'columns', label: 'One group in each column', read: readGroupColumns }

/** A line such as “Title: a, b, c, d”, which a spreadsheet may have split at its commas. */
function isTypedLine(cells: string[]): boolean {
  return /: \S/.test(cells[0] ?? '') && cells.length <= GROUP_SIZE
}

function chooseLayout(rows: Row[], report: Report): typeof BY_ROW {
  const widths = rows.map((row) => filledCells(row).length).filter((width) => width > 1)
  const fitsRows =
    findHeader(rows) ??
    (widths.length % GROUP_COUNT === 0 && widths.every((width) => width > GROUP_SIZE))
  const question = 'How are the groups laid out?'
  if (looksLikeGroupColumns(rows)) return report.choose('layout', question, [BY_COLUMN, BY_ROW])
  if (fitsRows && !report.decisions['layout']) return BY_ROW
  return report.choose('layout', question, [BY_ROW, BY_COLUMN])
}

/** Throws a `ReadError` when the rows are not a puzzle's. */
export function readSheetPuzzles(rows: Row[], report: Report): FoundPuzzle[] {
  const lines = rows.map(filledCells)
  const isTyped = shareOf(lines, isTypedLine) > 0.5 || lines.every((cells) => cells.length === 1)
  if (isTyped && !findHeader(rows)) {
    return readTypedPuzzles(
      rows.map((row) => ({ number: row.number, text: filledCells(row).join(', ') })),
      report,
    )
  }
  const groups = chooseLayout(rows, report).read(rows, report)
  assertGroups(groups)
  const found = gatherPuzzles(groups)
  const isDecided = Object.keys(report.decisions).some((id) => /^(header|layout|column-)/.test(id))
  if (!isDecided && !findHeader(rows)) assertNotOtherTable(found)
  return found
}
