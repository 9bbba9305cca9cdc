import { ReadError } from '../../files/file-limits.ts'
import { quote, type Report } from '../../files/report.ts'
import { columnLetter } from '../../files/table-preview.ts'
import type { Row } from '../../files/table.ts'
import {
  applyKey,
  dropLabels,
  rankConventions,
  splitChoices,
  type Convention,
  type KeyedRow,
} from '../answer-key.ts'
import type { Answers, QuestionDraft } from '../reading.ts'
import { unmark } from '../wording.ts'
import { plainName, readColumnName } from './column-names.ts'
import { choicesIn, hasMarkedChoices } from './question-roles.ts'
import { columnsWith, type Role } from './roles.ts'
import { cellOf, type Columns } from './table.ts'

type AnswerReader = (row: Row) => Answers | { reason: string }

/** “Answer 2” comes after “Answer 1”, wherever its column stands. */
function inNamedOrder({ roles, names }: Columns, role: Role): number[] {
  const columns = columnsWith(roles, role)
  const nameOf = (column: number): string => plainName(names[column] ?? '')
  if (!columns.every((column) => readColumnName(names[column] ?? '')?.role === role)) return columns
  return columns.sort((a, b) => nameOf(a).localeCompare(nameOf(b), 'en', { numeric: true }))
}

/** A key's name may say how it names the answer, as Kahoot's, Blooket's and our own do. */
function declaredConvention(name: string): Convention | undefined {
  if (/#|\bnumbers?\b|choose at least one|answer s$/.test(name)) return 'number'
  return /\bletters?\b/.test(name) ? 'letter' : undefined
}

function byKey(columns: Columns, key: number, choices: number[], report: Report): AnswerReader {
  const name = plainName(columns.names[key] ?? '')
  // Under names such as “Choice A”, a cell's own “a)” is part of its text.
  const isLettered = name === 'correct letters'
  const keyed = (row: Row): KeyedRow => ({
    row: row.number,
    choices: isLettered ? choicesIn(row, choices) : dropLabels(choicesIn(row, choices)),
    key: row.cells[key] ?? '',
  })
  const declared = declaredConvention(name)
  const likeliest: Convention[] | undefined = name.includes('index')
    ? ['from-zero', 'number', 'text']
    : undefined
  const conventions: Convention[] = declared
    ? [declared, 'text', 'number', 'letter']
    : rankConventions(columns.rows.map(keyed), report, likeliest)
  return (row) => applyKey(keyed(row), conventions)
}

function byRightColumns(columns: Columns, rightColumns: number[]): AnswerReader {
  const wrongColumns = [...inNamedOrder(columns, 'wrong'), ...inNamedOrder(columns, 'choice')]
  const listColumns = columnsWith(columns.roles, 'wrong-list')
  return ({ cells }) => {
    const texts = (indices: number[]): string[] => indices.flatMap((column) => cells[column] || [])
    const right = texts(rightColumns)
    const [answer] = right
    if (!answer) return { reason: 'No correct answer is given.' }
    const wrong = [...texts(wrongColumns), ...texts(listColumns).flatMap(splitChoices)]
    const hasNoChoices = wrongColumns.length + listColumns.length === 0
    if (hasNoChoices && right.length === 1) return { answer }
    return { choices: [...right, ...wrong], correct: [...right.keys()] }
  }
}

function byPosition({ rows, names }: Columns, choices: number[], report: Report): AnswerReader {
  if (hasMarkedChoices(rows, choices)) {
    return (row) => {
      const texts = choicesIn(row, choices)
      const correct = texts.flatMap((text, at) => (unmark(text) === text ? [] : [at]))
      return { choices: texts.map(unmark), correct }
    }
  }
  const [first, ...rest] = choices.map((column, at) => ({
    value: `${at + 1}`,
    label: names[column] ? quote(names[column]) : `Column ${columnLetter(column)}`,
  }))
  if (!first || rest.length === 0) {
    throw new ReadError('No column gives the right answers. Add one named “Correct answer”.')
  }
  const question = 'No column is named “Correct answer”. Is the right answer always in one column?'
  const { value } = report.choose('answer-column', question, [first, ...rest])
  return (row) => ({ choices: choicesIn(row, choices), correct: [Number(value) - 1] })
}

function answerReader(columns: Columns, report: Report): AnswerReader {
  const choices = inNamedOrder(columns, 'choice')
  const key = columns.roles.indexOf('key')
  if (key >= 0 && choices.length > 0) return byKey(columns, key, choices, report)
  const right = [...inNamedOrder(columns, 'right'), ...columnsWith(columns.roles, 'key')]
  return right.length > 0 ? byRightColumns(columns, right) : byPosition(columns, choices, report)
}

export function toQuestions(columns: Columns, report: Report): QuestionDraft[] {
  const answersOf = answerReader(columns, report)
  return columns.rows.map((row) => {
    const cell = (role: Role): string => cellOf(columns, row, role)
    if (!cell('question')) return { row: row.number, reason: 'The question is empty.' }
    const answers = answersOf(row)
    if ('reason' in answers) return { row: row.number, ...answers }
    const extras = {
      title: cell('heading'),
      explanation: cell('explanation'),
      picture: cell('picture'),
    }
    return { row: row.number, prompt: cell('question'), ...answers, ...extras }
  })
}
