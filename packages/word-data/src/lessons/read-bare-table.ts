import type { Report } from '../files/report.ts'
import { dropMargin, filledCells, shareOf, type Row } from '../files/table.ts'
import { resolveKey } from './answer-key.ts'
import type { Reading } from './candidate.ts'
import type { Column, Role } from './columns.ts'
import { readRows } from './read-table.ts'
import { termsToCandidates } from './terms.ts'

const SAMPLE_ROWS = 50

type Layout = 'answer-last' | 'answer-second' | 'right-first' | 'terms'

/** Moves each row's key to the second column, so that rows of any width line up. */
function lastCellSecond({ number, cells }: Row): Row {
  const [prompt = '', ...rest] = cells.slice(0, cells.findLastIndex(Boolean) + 1)
  return { number, cells: [prompt, ...rest.slice(-1), ...rest.slice(0, -1)] }
}

function hasKeySecond({ number, cells: [, key = '', ...choices] }: Row): boolean {
  const row = { row: number, key, choices }
  return choices.length > 1 && resolveKey(row, ['text', 'number', 'letter']) !== undefined
}

function chooseLayout(sample: Row[], report: Report): Layout {
  if (shareOf(sample, (row) => filledCells(row).length > 2) <= 0.5) return 'terms'
  if (shareOf(sample.map(lastCellSecond), hasKeySecond) > 0.5) return 'answer-last'
  if (shareOf(sample, hasKeySecond) > 0.5) return 'answer-second'
  return report.choose<{ value: Layout; label: string }>(
    'layout',
    'The table has no header. What do its columns hold?',
    [
      { value: 'right-first', label: 'The question, the right answer, then wrong answers' },
      { value: 'terms', label: 'A term, then its definition' },
    ],
  ).value
}

/** Reads a table with no header. `mendDefinition` rejoins one that the separator cut up. */
export function readBareTable(
  allRows: Row[],
  report: Report,
  mendDefinition = (row: Row): string => row.cells[1] ?? '',
): Reading {
  const [top] = allRows
  const [heading, ...besideHeading] = top ? filledCells(top) : []
  const title = besideHeading.length === 0 ? heading : undefined
  const rows = dropMargin(title ? allRows.slice(1) : allRows, 2)
  const layout = chooseLayout(rows.slice(0, SAMPLE_ROWS), report)
  if (layout === 'terms') {
    const terms = rows.map((row) => ({
      row: row.number,
      term: row.cells[0] ?? '',
      definition: mendDefinition(row),
    }))
    return { format: 'terms', title, candidates: termsToCandidates(terms) }
  }
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0)
  const rest = layout === 'right-first' ? 'wrong' : 'choice'
  const roles: Role[] = [
    'prompt',
    'correct',
    ...Array.from({ length: width - 2 }, (): Role => rest),
  ]
  const columns = roles.map((role, index): Column => ({ index, role, name: `${index}` }))
  const aligned = layout === 'answer-last' ? rows.map(lastCellSecond) : rows
  return { format: 'table', title, candidates: readRows(aligned, columns, report) }
}
