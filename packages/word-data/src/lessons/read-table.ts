import { ReadError } from '../files/file-limits.ts'
import { quote, type Report } from '../files/report.ts'
import { filledCells, type Row } from '../files/table.ts'
import {
  describeBadKey,
  rankConventions,
  resolveKey,
  type Convention,
  type KeyedRow,
} from './answer-key.ts'
import type { Candidate, Reading } from './candidate.ts'
import { strayRows, withRole, type Column, type Header, type Role } from './columns.ts'
import { LESSON_LIMITS, type Question } from './lesson.ts'
import { termsToCandidates } from './terms.ts'

const CONTENT_ROLES: Role[] = [
  'prompt',
  'choice',
  'correct',
  'answer',
  'wrong',
  'term',
  'definition',
]
/** Enough rows to tell how a column names its answers. */
const SAMPLE_ROWS = LESSON_LIMITS.questions * 2

type CellReader = (row: Row) => string[]

function cellsIn(columns: Column[]): CellReader {
  const [only] = columns
  const isList =
    columns.length === 1 && /(options|choices|answers|distractors)$/.test(only?.name ?? '')
  return ({ cells }) => {
    const texts = columns.map(({ index }) => cells[index] ?? '')
    const [list = ''] = texts
    const separator = isList && ['|', '\n', ';', ','].find((mark) => list.includes(mark))
    return separator
      ? list.split(separator, LESSON_LIMITS.maxChoices + 1).map((text) => text.trim())
      : texts
  }
}

function firstCellIn(columns: Column[], ...roles: Role[]): (row: Row) => string {
  const [column] = withRole(columns, ...roles)
  return ({ cells }) => (column && cells[column.index]) ?? ''
}

/** A column's name may say how it gives the answer, as Kahoot's, Blooket's and our own do. */
function declaredConvention({ name }: Column): Convention | undefined {
  if (/#|\bnumbers?\b|choose at least one|answer s$/.test(name)) return 'number'
  return /\bletters?\b/.test(name) ? 'letter' : undefined
}

type Answers = Pick<Question, 'choices' | 'correct'> | { reason: string }

function keyedAnswers(
  rows: Row[],
  choices: CellReader,
  key: Column,
  report: Report,
): (row: Row) => Answers {
  const keyed = (row: Row): KeyedRow => ({
    row: row.number,
    choices: choices(row),
    key: row.cells[key.index] ?? '',
  })
  const declared = declaredConvention(key)
  const conventions: Convention[] = declared
    ? [declared, 'text', 'number', 'letter']
    : rankConventions(rows.slice(0, SAMPLE_ROWS).map(keyed), report)
  return (row) => {
    const entry = keyed(row)
    const correct = resolveKey(entry, conventions)
    return correct ? { choices: entry.choices, correct } : { reason: describeBadKey(entry.key) }
  }
}

/** True when the choices start at “Option 2” or “B”: the correct answer is then the first. */
function lacksFirstChoice([first]: Column[]): boolean {
  return /^\p{L}+( ?2| b)\b/u.test(first?.name ?? '')
}

function answerReader(rows: Row[], columns: Column[], report: Report): (row: Row) => Answers {
  const choices = withRole(columns, 'choice')
  const wrong = withRole(columns, 'wrong')
  const named = withRole(columns, 'correct')
  const right = named.length > 0 ? named : withRole(columns, 'answer')
  const [key] = right
  if (key && wrong.length === 0 && !lacksFirstChoice(choices))
    return keyedAnswers(rows, cellsIn(choices), key, report)
  if (key) {
    const others = cellsIn([...wrong, ...choices])
    return (row) => {
      const answers = right.map(({ index }) => row.cells[index] ?? '')
      if (!answers.some(Boolean)) return { reason: describeBadKey('') }
      return { choices: [...answers, ...others(row)], correct: [...answers.keys()] }
    }
  }
  const [first, ...rest] = choices.map(({ name }, at) => ({
    value: `${at + 1}`,
    label: quote(name),
  }))
  if (!first || rest.length === 0) {
    throw new ReadError('No column gives the right answers. Add one named “Correct answer”.')
  }
  const question = 'No column is named “Correct answer”. Is the right answer always in one column?'
  const { value } = report.choose('answer-column', question, [first, ...rest])
  const cells = cellsIn(choices)
  return (row) => ({ choices: cells(row), correct: [Number(value) - 1] })
}

/** Turns rows into questions, given the role of each column. */
export function* readRows(rows: Row[], columns: Column[], report: Report): Iterable<Candidate> {
  const text = (...roles: Role[]): ((row: Row) => string) => firstCellIn(columns, ...roles)
  const prompt =
    withRole(columns, 'prompt').length > 0 ? text('prompt') : text('definition', 'term')
  const [title, explanation, picture] = [text('title'), text('explanation'), text('picture')]
  const answers = answerReader(rows, columns, report)
  for (const row of rows) {
    const extras = { title: title(row), explanation: explanation(row), picture: picture(row) }
    const found = answers(row)
    if (!prompt(row)) yield { row: row.number, reason: 'The question is empty.' }
    else if ('reason' in found) yield { row: row.number, reason: found.reason }
    else yield { row: row.number, prompt: prompt(row), ...found, ...extras }
  }
}

function readPairs(rows: Row[], columns: Column[]): Candidate[] {
  const asks = withRole(columns, 'prompt').length > 0
  const term = asks ? firstCellIn(columns, 'correct', 'answer') : firstCellIn(columns, 'term')
  const definition = firstCellIn(columns, asks ? 'prompt' : 'definition')
  const explanation = firstCellIn(columns, 'explanation')
  const picture = firstCellIn(columns, 'picture')
  return termsToCandidates(
    rows.map((row) => ({
      row: row.number,
      term: term(row),
      definition: definition(row),
      explanation: explanation(row),
      picture: picture(row),
    })),
  )
}

/** A lone cell at the top names the lesson, unless it is the name of a template. */
function titleAbove([top]: Row[]): string | undefined {
  const [title = '', ...others] = top ? filledCells(top) : []
  return others.length === 0 && !/template|^#/i.test(title) ? title : undefined
}

export function readTable(allRows: Row[], { at, columns }: Header, report: Report): Reading {
  if (withRole(columns, 'prompt', 'term', 'definition').length === 0) {
    throw new ReadError('No column is named “Question”. Give that name to the column of questions.')
  }
  for (const { number } of strayRows(allRows, { at, columns })) {
    report.skipped.push({ row: number, reason: 'It stands above the header.' })
  }
  const names = allRows[at]?.cells ?? []
  const content = withRole(columns, ...CONTENT_ROLES)
  const rows = allRows.slice(at + 1).filter(({ number, cells }) => {
    const isBlank = content.every(({ index }) => !cells[index])
    const isHeaderAgain = content.every(({ index }) => cells[index] === names[index])
    if (isBlank || isHeaderAgain) return false
    if (!cells.slice(names.length).some(Boolean)) return true
    const reason =
      'It has more cells than the header. Put quotes around text that holds the separator.'
    report.skipped.push({ row: number, reason })
    return false
  })
  const title =
    (rows[0] && firstCellIn(columns, 'lesson')(rows[0])) || titleAbove(allRows.slice(0, at))
  return withRole(columns, 'choice', 'wrong').length === 0
    ? { format: 'terms', title, candidates: readPairs(rows, columns) }
    : { format: 'table', title, candidates: readRows(rows, columns, report) }
}
