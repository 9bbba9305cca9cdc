import { InputError } from '@lexicade/engine-core/input-error'
import type { Pupil } from './facts.ts'
import { cellsOf, headingOf, inReadingOrder, nameIn, type Heading } from './name-table.ts'
import { MAX_NAME_LENGTH, nameKey } from './names.ts'

const MAX_CLASS_SIZE = 300
/** A register may have a title and notes above its heading. */
const MAX_TITLE_LINES = 8

export type RosterLine = Pick<Pupil, 'name' | 'number'>

/** As a mail program writes it after a name. */
const ADDRESS = /<[^<>\s]*>/g
/** A spreadsheet quotes a cell that has several lines, such as an address or a note. */
const QUOTED_CELL = /(?<=^|[\t;,])(?:"[^"]*")+(?=[\t;,]|$)/gm
const GENDER = /^(?:[MF]|male|female|boy|girl)$/i
const CLASS_TITLE = /^(?:class|form|grade|group|year) \d\w*$|:$/i
const NUMBERING = /^(?:(?:#|no\.? ?|\()?(\d{1,3})(?:\s*[.):–-]\s*|[\s,;]+|$)|[*•·–-]\s+)/i

const tooMany = (): InputError => new InputError(`A class holds at most ${MAX_CLASS_SIZE} pupils.`)

/** With no heading: the first two cells that are not an address, a date or a class such as 7B. */
function guessName(line: string): string {
  const cells = cellsOf(line).filter((cell) => /\p{L}/u.test(cell))
  const words = cells.filter((cell) => !/[@\d]/.test(cell) && !GENDER.test(cell))
  const [first = '', second] = words.length > 0 ? words : cells.slice(0, 1)
  if (!second || first.includes(',')) return first
  return /[\t;|]/.test(line) ? `${first} ${second}` : `${first}, ${second}`
}

function readLine(line: string, heading: Heading | undefined): RosterLine {
  const cells = cellsOf(line, heading)
  const digits = NUMBERING.exec(cells[heading?.number ?? 0] ?? '')?.[1]
  const name = heading
    ? nameIn(
        cells.map((cell) => cell.replace(NUMBERING, '')),
        heading,
      )
    : inReadingOrder(guessName(line.trim().replace(NUMBERING, '')))
  return { name: name.slice(0, MAX_NAME_LENGTH), ...(digits && { number: Number(digits) }) }
}

/** A single line is a whole list if it has three parts, or full names between semicolons. */
function linesOf(text: string): string[] {
  const unwrapped = text.replace(QUOTED_CELL, (cell) => cell.replace(/\s+/g, ' '))
  const lines = unwrapped.split(/[\r\n]+/).filter((line) => line.trim())
  if (lines.length !== 1 || headingOf(text)) return lines
  const parts = text.split(text.includes(';') ? ';' : ',').filter((part) => part.trim())
  const areFullNames = text.includes(';') && parts.every((part) => /\S[\s,]+\S/.test(part))
  return parts.length > 2 || areFullNames ? parts : lines
}

/** Reads a class list as people paste one. It throws an `InputError` if there are too many names. */
export function readRoster(text: string): RosterLine[] {
  const lines = linesOf(text.replace(ADDRESS, ''))
  if (lines.length > MAX_CLASS_SIZE + MAX_TITLE_LINES) throw tooMany()
  const headings = lines.slice(0, MAX_TITLE_LINES).map(headingOf)
  const headingAt = headings.findIndex(Boolean)
  const heading = headings[headingAt]
  return lines
    .slice(headingAt + 1)
    .filter((line) => /\p{L}/u.test(line) && !CLASS_TITLE.test(line.trim()))
    .map((line) => readLine(line, heading && heading.width > 1 ? heading : undefined))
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
