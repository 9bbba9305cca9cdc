import { nameKey } from './names.ts'

/** A table's heading: how many cells it has, and which of them hold what. */
export interface Heading {
  width: number
  delimiter: string
  given?: number
  /** A surname, or else a whole name. */
  name?: number
  number?: number
}

const headed = (words: string): RegExp =>
  new RegExp(`^(?:what is |whats )?(?:(?:your|legal|pupils?|students?) )?(?:${words})s?$`)

const SURNAME = headed('surname|(?:last|family) ?name|nom(?: de famille)?|nachname|apellido')
const GIVEN_NAME = headed('forename|(?:first|given) ?name|prénom|vorname|nombre')
const FULL_NAME = headed(
  '(?:full )?name(?: of (?:pupil|student)| or (?:list )?number)?|pupil|student',
)
const NUMBER = /^(?:#|no|nr|(?:list |roll )?number)$/

/** A comma in a quoted cell, or beside another delimiter, belongs to "Surname, Name". */
function delimiterOf(line: string): string {
  const unquoted = line.replace(/"[^"]*"/g, '')
  return ['\t', ';', '|'].find((each) => unquoted.includes(each)) ?? ','
}

/** A row that fits its `heading` is split as that is, whatever other marks its cells hold. */
export function cellsOf(line: string, heading?: Heading): string[] {
  const cells = heading && splitAt(line, heading.delimiter)
  return cells && cells.length === heading.width ? cells : splitAt(line, delimiterOf(line))
}

function splitAt(line: string, delimiter: string): string[] {
  const cells = ['']
  for (const [piece] of line.matchAll(/"[^"]*"|[^"\t;|,]+|./g)) {
    cells.push(piece === delimiter ? '' : cells.pop() + piece)
  }
  return cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'))
}

/** What the line says of its columns, if it heads one of names. */
export function headingOf(line: string): Heading | undefined {
  const keys = cellsOf(line).map(nameKey)
  function find(pattern: RegExp): number | undefined {
    const at = keys.findIndex((key) => pattern.test(key))
    return at < 0 ? undefined : at
  }
  const [given, surname, full] = [GIVEN_NAME, SURNAME, FULL_NAME].map(find)
  if ((given ?? surname ?? full) === undefined) return undefined
  const columns =
    surname === undefined ? { given, name: full } : { given: given ?? full, name: surname }
  return { width: keys.length, delimiter: delimiterOf(line), ...columns, number: find(NUMBER) }
}

/** Turns "Surname, Name" round. */
export function inReadingOrder(written: string): string {
  const parts = written.replace(/,\s*(?=[JS]r\b)/, ' ').split(',')
  return parts.reverse().join(' ').replace(/\s+/g, ' ').trim()
}

/** The name in a row. A given name is left out if the other cell has it too. */
export function nameIn(cells: readonly string[], heading: Heading): string {
  const [given = '', name = ''] = [heading.given, heading.name].map((at) =>
    inReadingOrder(cells[at ?? -1] ?? ''),
  )
  return name.startsWith(`${given} `) ? name : `${given} ${name}`.trim()
}
