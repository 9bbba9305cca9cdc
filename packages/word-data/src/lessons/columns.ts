import type { Row } from '../files/table.ts'
import { foldText } from '../files/tidy-text.ts'

/** The first pattern that fits a column's name gives its role. */
const ROLE_PATTERNS = [
  ['unused', /^(question|frage|pregunta) ?(#|no\b|nr\b|num|id\b|type\b|image\b|time\b)/],
  ['lesson', /^(lesson|quiz)( title| name)?$/],
  ['explanation', /^(answer )?(explanation|feedback|erklärung|explicación|explication)\b/],
  ['title', /^(question )?(title|heading)$/],
  ['picture', /^picture( name)?$/],
  ['wrong', /^(wrong|incorrect|distractors?|falsche?|(respuesta )?incorrecta|mauvaise)(\b|\d)/],
  ['correct', /^(correct[oa]?|right (answer|option|choice)|richtige?|bonne réponse)(\b|\d)/],
  ['correct', /^(respuesta correcta|resposta correta|réponse correcte|solution|lösung)\b/],
  ['correct', /^(answer (key|number|letter|#)|key$)/],
  ['choice', /^(answer|option|choice|antwort|respuesta|resposta|réponse|opción) ?#?(\d+|[a-h])\b/],
  ['choice', /^([a-h]|[1-8]|options?|choices?)$/],
  ['answer', /^(answers?|antwort|respuesta|resposta|réponse)$/],
  ['prompt', /^(questions?|prompt|frage|pregunta|pergunta|domanda)( text| max \d+.*)?$|^q$/],
  ['term', /^(terms?|words?|front|vocabulary|phrase|english)$/],
  ['definition', /^(definitions?|meanings?|back|translation)$/],
] as const

export type Role = (typeof ROLE_PATTERNS)[number][0]

export interface Column {
  index: number
  role: Role
  /** Folded, without punctuation. */
  name: string
}

export interface Header {
  /** Its place in the list of rows. */
  at: number
  columns: Column[]
}

/** Templates put a title and instructions above the header, but not this many. */
const HEADER_SEARCH_ROWS = 30
const LONGEST_NAME = 120

function toColumn(cell: string, index: number): Column[] {
  const folded = foldText(cell.slice(0, LONGEST_NAME))
  const plain = (text: string): string => text.replace(/[^\p{L}\p{N}#]+/gu, ' ').trim()
  const bare = plain(folded.replace(/\([^()]*\)/g, ''))
  const role = ROLE_PATTERNS.find(([, pattern]) => pattern.test(bare))?.[0]
  return role ? [{ index, role, name: plain(folded) }] : []
}

/** “Answer 2” comes after “Answer 1”, wherever its column stands. */
function byName(a: Column, b: Column): number {
  return a.name.localeCompare(b.name, 'en', { numeric: true })
}

export function withRole(columns: Column[], ...roles: Role[]): Column[] {
  return columns.filter(({ role }) => roles.includes(role)).toSorted(byName)
}

function isHeader(columns: Column[]): boolean {
  const has = (...roles: Role[]): boolean => columns.some(({ role }) => roles.includes(role))
  const hasChoices = has('choice', 'wrong')
  if (has('prompt')) return hasChoices || has('correct', 'answer')
  // A header that lacks only its question column is still one, and gets a message of its own.
  return (has('term') && has('definition')) || (hasChoices && has('correct'))
}

export function findHeader(rows: Row[]): Header | undefined {
  return rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map(({ cells }, at) => ({ at, columns: cells.flatMap(toColumn) }))
    .find(({ columns }) => isHeader(columns))
}
