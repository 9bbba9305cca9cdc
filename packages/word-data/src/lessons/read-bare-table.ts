import type { Report } from '../files/report.ts'
import { dropMargin, filledCells, isComment, shareOf, type Row } from '../files/table.ts'
import { resolveKey } from './answer-key.ts'
import type { Reading } from './candidate.ts'
import type { Column, Role } from './columns.ts'
import { readRows } from './read-table.ts'
import { termsToCandidates } from './terms.ts'

const SAMPLE_ROWS = 50

type Layout = 'answer-last' | 'answer-second' | keyof typeof LAYOUT_LABELS

/** Moves each row's key to the second column, so that rows of any width line up. */
function lastCellSecond({ number, cells }: Row): Row {
  const [prompt = '', ...rest] = cells.slice(0, cells.findLastIndex(Boolean) + 1)
  return { number, cells: [prompt, ...rest.slice(-1), ...rest.slice(0, -1)] }
}

function hasKeySecond({ number, cells: [, key = '', ...choices] }: Row): boolean {
  const row = { row: number, key, choices }
  return choices.length > 1 && resolveKey(row, ['text', 'number', 'letter']) !== undefined
}

const LAYOUT_LABELS = {
  'right-first': 'The question, the right answer, then wrong answers',
  terms: 'The answer (a term), then what is asked (its definition)',
  'terms-reversed': 'What is asked, then its answer',
}

function chooseLayout(sample: Row[], report: Report): Layout {
  const most = (test: (row: Row) => boolean): boolean => shareOf(sample, test) > 0.5
  const ask = (first: keyof typeof LAYOUT_LABELS, second: keyof typeof LAYOUT_LABELS): Layout =>
    report.choose('layout', 'There is no header. What does each row hold?', [
      { value: first, label: LAYOUT_LABELS[first] },
      { value: second, label: LAYOUT_LABELS[second] },
    ]).value
  const asksFirst = most(({ cells: [first = ''] }) => /\?$|__/.test(first))
  const isFirstLonger = most(
    ({ cells: [first = '', second = ''] }) => first.length > 2 * second.length,
  )

  if (!most((row) => filledCells(row).length > 2)) {
    if (asksFirst) return ask('terms-reversed', 'terms')
    return isFirstLonger ? ask('terms', 'terms-reversed') : 'terms'
  }
  if (most((row) => hasKeySecond(lastCellSecond(row)))) return 'answer-last'
  if (most(hasKeySecond)) return 'answer-second'
  const isSecondLonger = most(
    ({ cells: [first = '', second = ''] }) => second.length > 2 * first.length,
  )
  return isSecondLonger && !asksFirst ? ask('terms', 'right-first') : ask('right-first', 'terms')
}

/** Reads a table with no header. `joinDefinition` rejoins one that the separator cut up. */
export function readBareTable(
  allRows: Row[],
  report: Report,
  joinDefinition = (row: Row): string => row.cells[1] ?? '',
): Reading {
  const content = allRows.filter((row) => !isComment(row))
  const [top] = content
  const [heading, ...besideHeading] = top ? filledCells(top) : []
  const title = besideHeading.length === 0 ? heading : undefined
  const rows = dropMargin(title ? content.slice(1) : content, 2)
  const layout = chooseLayout(rows.slice(0, SAMPLE_ROWS), report)
  if (layout === 'terms' || layout === 'terms-reversed') {
    const terms = rows.map((row) => {
      const sides = [row.cells[0] ?? '', joinDefinition(row)]
      const [term = '', definition = ''] = layout === 'terms' ? sides : [...sides].reverse()
      return { row: row.number, term, definition }
    })
    return { format: 'terms', title, candidates: termsToCandidates(terms) }
  }
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 2)
  const rest = layout === 'right-first' ? 'wrong' : 'choice'
  const leading: Role[] = ['prompt', 'correct']
  const columns = Array.from({ length: width }, (_column, index): Column => ({
    index,
    role: leading[index] ?? rest,
    name: `${index}`,
  }))
  const aligned = layout === 'answer-last' ? rows.map(lastCellSecond) : rows
  return { format: 'table', title, candidates: readRows(aligned, columns, report) }
}
