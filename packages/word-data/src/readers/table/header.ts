import { quote, type Report } from '../../files/report.ts'
import { filledCells, isComment, type Row } from '../../files/table.ts'
import { asks, isNumber, isPhrase } from '../wording.ts'
import { readColumnName, type ColumnName } from './column-names.ts'
import type { Role } from './roles.ts'

/** Templates put a title and instructions above the header, but not this many. */
const MAX_ROWS_ABOVE = 30
const MAIN_ROLES: Role[] = ['question', 'term', 'meaning']

export function namesIn(row: Row): ColumnName[] {
  return filledCells(row).flatMap((cell) => readColumnName(cell) ?? [])
}

function isNamedHeader(row: Row, above: Row[]): boolean {
  const names = namesIn(row)
  const has = (...roles: Role[]): boolean => names.some(({ role }) => roles.includes(role))
  // “word, Wort” and “German, Deutsch” say one thing twice, as an entry does.
  const kinds = new Set(names.map(({ role, lang }) => `${role} ${lang}`))
  if (kinds.size < 2 || row.cells.some((cell) => asks(cell) && !readColumnName(cell))) return false
  // Below other entries, “front, back” is one more.
  const entriesAbove = above.filter((other) => filledCells(other).length > 1 && !isComment(other))
  const mayBeAbove = names.some(({ isEveryday }) => isEveryday) ? 0 : 1
  if (names.length === 2 && entriesAbove.length > mayBeAbove) return false
  return has(...MAIN_ROLES) || (has('right') && has('choice', 'wrong', 'wrong-list'))
}

/** The first row that names two or more columns in ways that we know. */
export function findNamedHeader(rows: Row[]): Row | undefined {
  return rows.slice(0, MAX_ROWS_ABOVE).find((row, at) => isNamedHeader(row, rows.slice(0, at)))
}

/** A name above a column of numbers or letters, or capitals where the other rows have none. */
function standsOut(first: Row, below: Row[]): boolean {
  const isCode = (cell = ''): boolean => isNumber(cell) || /^[a-h]$/i.test(cell)
  const namesCodes = first.cells.some(
    (cell, at) => isPhrase(cell) && !isCode(cell) && below.every(({ cells }) => isCode(cells[at])),
  )
  const capitals = (row: Row): boolean[] =>
    filledCells(row)
      .slice(0, 2)
      .map((cell) => /^\p{Lu}/u.test(cell))
  const isCapitalised =
    capitals(first).every(Boolean) && !below.some((row) => capitals(row).every(Boolean))
  return below.length > 1 && (namesCodes || isCapitalised)
}

/** The header's row number. A guess from less than two known names comes with a warning. */
export function guessHeader(rows: Row[], report: Report): number | undefined {
  const named = findNamedHeader(rows)
  if (named) return named.number
  const wide = rows.filter((row) => filledCells(row).length > 1 && !isComment(row))
  const [first, ...below] = (wide.length > 0 ? wide : rows).slice(0, MAX_ROWS_ABOVE)
  if (
    !first ||
    !filledCells(first).every(
      (cell) => cell === '#' || (isPhrase(cell, 4) && !asks(cell) && !/^(an?|to) \w/.test(cell)),
    )
  )
    return undefined
  const [name, ...others] = namesIn(first).filter(({ role }) => MAIN_ROLES.includes(role))
  const hasOneName = name && !name.isEveryday && others.length === 0 && below.length > 0
  // In a list of languages, the first is no header.
  const isNamed =
    hasOneName && !below.some((row) => namesIn(row).some(({ lang }) => lang && name.lang))
  if (!isNamed && !(wide.length > 0 && standsOut(first, below))) return undefined
  if (report.decisions['header'] === undefined) {
    const cells = filledCells(first).map(quote).join(', ')
    report.warnings.push(`Row ${first.number} (${cells}) was taken for the header.`)
  }
  return first.number
}
