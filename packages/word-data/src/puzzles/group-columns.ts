import type { Option, Report } from '../files/report.ts'
import { filledCells, type Row } from '../files/table.ts'
import { filledColumns, hasNumberedNames, namesColumns } from './columns.ts'
import { rankOf, warnOfUnused, type GroupRow } from './groups.ts'
import { GROUP_COUNT, GROUP_SIZE } from './puzzle.ts'

const ROLES: Option[] = [{ value: 'group', label: 'Group' }]
const HEIGHT = 1 + GROUP_SIZE

/** Leaves out a heading, and a row such as “Group 1, Group 2…” or the colours above the titles. */
function bodyOf(rows: Row[]): Row[] {
  const wide = rows.filter((row) => filledCells(row).length > 1)
  const first = wide[0] ? filledCells(wide[0]) : []
  const isLabels = hasNumberedNames(first) || first.every((cell) => rankOf(cell) >= 0)
  return isLabels && wide.length === HEIGHT + 1 ? wide.slice(1) : wide
}

/** Leaves out a first column such as “Title, Word 1, Word 2…”. */
function groupColumnsOf(body: Row[]): number[] {
  const [first = 0, ...rest] = filledColumns(body)
  return namesColumns(body.map(({ cells }) => cells[first] ?? '')) ? rest : [first, ...rest]
}

/** Puzzles may stand one below another, with a blank row between them. */
function splitIntoPuzzles(body: Row[]): Row[][] {
  const puzzles: Row[][] = []
  for (const row of body) {
    const above = puzzles.at(-1) ?? []
    const followsGap = above.at(-1)?.number !== row.number - 1
    if (puzzles.length === 0 || (above.length >= HEIGHT && followsGap)) puzzles.push([row])
    else above.push(row)
  }
  return puzzles
}

export function looksLikeGroupColumns(rows: Row[]): boolean {
  const body = bodyOf(rows)
  if (!body[0] || namesColumns(body[0].cells)) return false
  const isWhole = (puzzle: Row[]): boolean => puzzle.length === HEIGHT
  return groupColumnsOf(body).length % GROUP_COUNT === 0 && splitIntoPuzzles(body).every(isWhole)
}

/** Reads a sheet with one group a column. Its header holds the titles. */
export function readGroupColumns(rows: Row[], report: Report): GroupRow[] {
  const guessed = bodyOf(rows)
  const header = report.chooseHeader(rows, guessed[0]?.number)
  const guesses: string[] = []
  for (const column of groupColumnsOf(guessed)) guesses[column] = 'group'
  const roles = report.chooseRoles(rows, header, guesses, ROLES)
  const columns = [...roles.keys()].filter((column) => roles[column] === 'group')
  const body = rows.filter(({ number }) => number >= (header ?? 0))
  warnOfUnused(rows, new Set(body.map(({ number }) => number)), report)
  return splitIntoPuzzles(body).flatMap((puzzle) =>
    columns.map((column) => {
      const texts = puzzle.map(({ cells }) => cells[column] ?? '')
      const title = header === undefined ? '' : (texts.shift() ?? '')
      return { row: puzzle[0]?.number ?? 0, title, words: texts }
    }),
  )
}
