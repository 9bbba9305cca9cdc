import { filledCells, isComment, type Row } from '../files/table.ts'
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
  ['definition', /^(spanish|french|german|italian|portuguese|polish|russian|ukrainian|turkish)$/],
  ['definition', /^(arabic|chinese|japanese|korean|vietnamese|español|français|deutsch)$/],
] as const

export type Role = (typeof ROLE_PATTERNS)[number][0]

export interface Column {
  index: number
  role: Role
  /** Folded, without punctuation. */
  name: string
}

export interface Header {
  /** Its index in the list of rows. */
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
  return columns.filter(({ role }) => roles.includes(role)).sort(byName)
}

function isHeader(columns: Column[], row: Row): boolean {
  const has = (...roles: Role[]): boolean => columns.some(({ role }) => roles.includes(role))
  const hasChoices = has('choice', 'wrong')
  const hasAnswers = has('correct', 'answer')
  if (has('prompt')) return hasChoices || hasAnswers
  if (has('term') && has('definition')) return true
  // A header with no question column is accepted, so that the error can name what is missing.
  return (
    hasChoices && hasAnswers && columns.length > 2 && !row.cells.some((cell) => /[?_]$/.test(cell))
  )
}

/** The rows above a header that are full enough to be questions. */
export function strayRows(rows: Row[], { at, columns }: Header): Row[] {
  return rows
    .slice(0, at)
    .filter((row) => filledCells(row).length >= columns.length && !isComment(row))
}

export function findHeader(rows: Row[]): Header | undefined {
  for (const [at, row] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const header = { at, columns: row.cells.flatMap(toColumn) }
    // Below other pairs, a row such as “front, back” is data and not a header.
    const isPair = header.columns.length === 2 && strayRows(rows, header).length > 1
    if (isHeader(header.columns, row) && !isPair) return header
  }
  return undefined
}
