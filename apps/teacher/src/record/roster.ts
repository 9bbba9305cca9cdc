import { InputError } from '@lexicade/engine-core/input-error'
import type { Pupil } from './facts.ts'
import { MAX_NAME_LENGTH, nameKey } from './names.ts'

const MAX_CLASS_SIZE = 300
/** A register may have a title and notes above its heading. */
const MAX_TITLE_LINES = 8

export type RosterLine = Pick<Pupil, 'name' | 'number'>

const SURNAME = /^(?:surname|(?:last|family) ?name)s?$/
const GIVEN_NAME = /^(?:forename|(?:first|given) ?name)s?$/
const FULL_NAME = /^(?:(?:full |pupils? |students? )?name|pupil|student)s?$/
const NUMBERING = /^(?:(?:#|no\.? ?|\()?(\d{1,3})(?:\s*[.):–-]\s*|[\s,;]+|$)|[*•·–-]\s+)/i

const tooMany = (): InputError => new InputError(`A class holds at most ${MAX_CLASS_SIZE} pupils.`)

/** A comma in a quoted cell, or beside a tab or semicolon, belongs to "Surname, Name". */
function cellsOf(line: string): string[] {
  const delimiter = ['\t', ';'].find((mark) => line.includes(mark)) ?? ','
  const cells = line.split(new RegExp(`${delimiter}(?=(?:[^"]*"[^"]*")*[^"]*$)`))
  return cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))
}

/** The columns that make a name, in order. There are none if the line is not a heading. */
function nameColumnsOf(line: string): number[] {
  const headings = cellsOf(line).map(nameKey)
  const [given = -1, full = -1, surname = -1] = [GIVEN_NAME, FULL_NAME, SURNAME].map((pattern) =>
    headings.findIndex((heading) => pattern.test(heading)),
  )
  return [given >= 0 ? given : full, surname].filter((column) => column >= 0)
}

/** With no heading: the first two cells that are not an address, a date or a class such as 7B. */
function guessName(line: string): string {
  const cells = cellsOf(line).filter((cell) => /\p{L}/u.test(cell))
  const words = cells.filter((cell) => !/[@\d]/.test(cell) && !/^[MF]$/.test(cell))
  const [first = '', second] = words.length > 0 ? words : cells.slice(0, 1)
  if (!second || first.includes(',')) return first
  return /[\t;]/.test(line) ? `${first} ${second}` : `${first}, ${second}`
}

function readLine(line: string, columns: readonly number[] | undefined): RosterLine {
  const cells = cellsOf(line)
  const digits = NUMBERING.exec(cells[0] ?? '')?.[1]
  const written = columns
    ? columns.map((at) => cells[at]?.replace(NUMBERING, '')).join(' ')
    : guessName(line.trim().replace(NUMBERING, ''))
  const name = written.split(',').reverse().join(' ').replace(/\s+/g, ' ').trim()
  return { name: name.slice(0, MAX_NAME_LENGTH), ...(digits && { number: Number(digits) }) }
}

/** Reads a class list as people paste one. It throws an `InputError` if there are too many names. */
export function readRoster(text: string): RosterLine[] {
  const typed = text.split(/[\r\n]+/).filter((line) => line.trim())
  const isOneLine =
    typed.length === 1 && text.split(/[,;]/).length > 2 && nameColumnsOf(text).length === 0
  const lines = isOneLine ? text.split(/[,;]/) : typed
  if (lines.length > MAX_CLASS_SIZE + MAX_TITLE_LINES) throw tooMany()
  const headingAt = lines
    .slice(0, MAX_TITLE_LINES)
    .findIndex((line) => nameColumnsOf(line).length > 0)
  const heading = lines[headingAt] ?? ''
  const columns = nameColumnsOf(heading)
  const isTable = columns.length > 0 && cellsOf(heading).length > 1
  return lines
    .slice(headingAt + 1)
    .filter((line) => /\p{L}/u.test(line) && !line.trimEnd().endsWith(':'))
    .map((line) => readLine(line, isTable ? columns : undefined))
    .filter(({ name }) => name)
}

/** The lines that a class lacks, each with a number of its own. Namesakes match one for one. */
export function newcomersOf(lines: readonly RosterLine[], present: readonly Pupil[]): RosterLine[] {
  const unmatched = present.map(({ name }) => nameKey(name))
  const taken = new Set(present.map(({ number }) => number ?? 0))
  const newcomers = lines.flatMap(({ name, number: wanted }) => {
    const twin = unmatched.indexOf(nameKey(name))
    if (twin >= 0) {
      unmatched.splice(twin, 1)
      return []
    }
    const number = wanted === undefined || taken.has(wanted) ? Math.max(0, ...taken) + 1 : wanted
    taken.add(number)
    return { name, number }
  })
  if (present.length + newcomers.length > MAX_CLASS_SIZE) throw tooMany()
  return newcomers
}
