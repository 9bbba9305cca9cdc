import { ReadError } from './file-limits.ts'
import { quote } from './quote.ts'
import type { Decisions, Option, TablePreview } from './report.ts'
import { MAX_COLUMNS, type Row } from './table.ts'

const IGNORE: Option = { value: 'ignore', label: 'Ignore' }
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const ROWS_BELOW_HEADER = 5
/** With no header, there must be enough rows to find one among. */
const ROWS_WITHOUT_HEADER = 8
const MAX_ROWS_ABOVE_HEADER = 30

/** A to Z, then AA, as a spreadsheet names its columns. */
export function columnLetter(column: number): string {
  const prefix =
    column < LETTERS.length ? '' : columnLetter(Math.floor(column / LETTERS.length) - 1)
  return prefix + LETTERS.charAt(column % LETTERS.length)
}

function countColumns(rows: Row[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0)
}

export function previewOf(
  rows: Row[],
  header: number | undefined,
  guesses: readonly string[],
  options: readonly Option[],
): TablePreview {
  const headerAt = rows.findIndex(({ number }) => number === header)
  const end = headerAt < 0 ? ROWS_WITHOUT_HEADER : headerAt + 1 + ROWS_BELOW_HEADER
  const start = Math.max(0, headerAt - MAX_ROWS_ABOVE_HEADER)
  return {
    rows: rows.slice(start, end),
    header,
    roles: Array.from({ length: countColumns(rows) }, (_role, at) => guesses[at] || IGNORE.value),
    options: [
      ...options
        .filter(({ value }) => value !== IGNORE.value)
        .map(({ value, label }) => ({ value, label })),
      IGNORE,
    ],
  }
}

export function decideHeader(
  rows: Row[],
  guess: number | undefined,
  { header }: Decisions,
): number | undefined {
  if (header === undefined) return guess
  if (header.toLowerCase() === 'none') return undefined
  if (rows.some(({ number }) => number === Number(header))) return Number(header)
  const range = `from ${rows[0]?.number} to ${rows.at(-1)?.number}`
  throw new ReadError(
    `The header cannot be ${quote(header)}. Choose “none”, or the number of a filled row ${range}.`,
  )
}

export function decideRoles({ roles, options }: TablePreview, decisions: Decisions): string[] {
  const letters = roles.map((_role, column) => columnLetter(column))
  const values = options.map(({ value }) => value)
  const decided = [...roles]
  for (const [id, role] of Object.entries(decisions)) {
    const letter = /^column-(.*)/.exec(id)?.[1]?.toUpperCase()
    if (letter === undefined || role === undefined) continue
    if (!letters.includes(letter)) {
      throw new ReadError(
        `There is no column ${quote(letter)}. Choose from A to ${letters.at(-1)}.`,
      )
    }
    if (!values.includes(role)) {
      throw new ReadError(
        `Column ${letter} cannot be ${quote(role)}. Choose one of: ${values.join(', ')}.`,
      )
    }
    decided[letters.indexOf(letter)] = role
  }
  return decided
}

/** A warning for each ignored column that holds anything below the header. */
export function describeIgnored(
  rows: Row[],
  header: number | undefined,
  roles: string[],
): string[] {
  const names = rows.find(({ number }) => number === header)?.cells ?? []
  const body = rows.filter(({ number }) => number > (header ?? 0))
  const cut = roles.length < MAX_COLUMNS ? [] : [`Only the first ${MAX_COLUMNS} columns are read.`]
  const ignored = roles.flatMap((role, column) => {
    const first = role === IGNORE.value && body.find(({ cells }) => cells[column])?.cells[column]
    if (!first) return []
    const name = names[column] ? `, ${quote(names[column])},` : ''
    return `Column ${columnLetter(column)}${name} was left out. It begins with ${quote(first)}.`
  })
  return [...ignored, ...cut]
}
