import { ReadError } from '../../files/file-limits.ts'
import { asList, asText, field, isRecord } from '../../files/json.ts'
import { quote, type Report } from '../../files/report.ts'
import { applyKey, CONVENTIONS, dropLabels, rankConventions, type KeyedRow } from '../answer-key.ts'
import { assertCount, type QuestionDraft, type Reading } from '../reading.ts'
import { findNamedHeader } from '../table/header.ts'
import { readTable } from '../table/read-table.ts'

/** A question's fields, each under the names that other programs give it. */
const FIELDS = {
  prompt: ['prompt', 'question', 'questiontext', 'question_text', 'text', 'stem', 'q'],
  choices: ['choices', 'options', 'answers', 'answeroptions'],
  key: [
    'correct',
    'answer',
    'correctanswer',
    'correct_answer',
    'correctindex',
    'correct_index',
    'answerindex',
    'answer_index',
    'a',
  ],
  wrong: [
    'incorrect_answers',
    'incorrectanswers',
    'wrong_answers',
    'wronganswers',
    'wrong',
    'distractors',
  ],
  title: ['title'],
  explanation: ['explanation', 'feedback', 'rationale'],
  picture: ['picture', 'image'],
}
const CHOICE_TEXT = ['text', 'answer', 'answertext', 'label', 'option', 'choice', 'value']
const CHOICE_FLAG = ['correct', 'iscorrect', 'is_correct', 'right']
const ENTRY_FIELDS = ['term', 'meaning', 'example', 'group', 'picture']
const LIST_NAMES =
  'entries questions quiz items results cards flashcards words terms vocabulary data'.split(' ')
const MAX_NAMES = 20

const namesIn = (items: unknown[]): string[] => [
  ...new Set(items.flatMap((item) => (isRecord(item) ? Object.keys(item) : []))),
]

function warnOfOtherFields(items: unknown[], known: string[], report: Report): void {
  const others = namesIn(items).filter((name) => !known.includes(name.toLowerCase()))
  if (others.length === 0) return
  report.warnings.push(
    `These fields were left out: ${others.slice(0, MAX_NAMES).map(quote).join(', ')}.`,
  )
}

/** Choices may be a list, or an object such as `{ "A": …, "B": … }`. */
function choicesOf(item: unknown): unknown[] {
  const choices = field(item, ...FIELDS.choices)
  return (isRecord(choices) ? Object.values(choices) : asList(choices)).slice(0, MAX_NAMES)
}

function readQuestions(items: unknown[], report: Report): QuestionDraft[] {
  warnOfOtherFields(items, Object.values(FIELDS).flat(), report)
  const isOurs = items.some((item) => field(item, 'prompt') && field(item, 'correct') !== undefined)
  const rows = items.map((item, at): KeyedRow => {
    const texts = choicesOf(item).map((choice) => asText(field(choice, ...CHOICE_TEXT) ?? choice))
    const key = asList(field(item, ...FIELDS.key))
      .slice(0, MAX_NAMES)
      .map(asText)
      .join('|')
    return { row: at + 1, choices: isOurs ? texts : dropLabels(texts), key }
  })
  // Programs mostly count from 0, so that is the guess when a key could count from either.
  const conventions = isOurs
    ? (['from-zero', 'text'] as const)
    : rankConventions(rows, report, [...new Set(['text', 'from-zero', ...CONVENTIONS] as const)])
  return rows.map((keyed, at) => {
    const { row, choices, key } = keyed
    const text = (name: keyof typeof FIELDS): string => asText(field(items[at], ...FIELDS[name]))
    const question = {
      row,
      prompt: text('prompt'),
      title: text('title'),
      explanation: text('explanation'),
      picture: text('picture'),
    }
    const flags = choicesOf(items[at]).map((choice) => asText(field(choice, ...CHOICE_FLAG)))
    const flagged = flags.flatMap((flag, index) => (/^(true|1|yes)$/i.test(flag) ? [index] : []))
    const wrong = asList(field(items[at], ...FIELDS.wrong)).map(asText)
    if (flagged.length > 0) return { ...question, choices, correct: flagged }
    if (key && wrong.length > 0) return { ...question, choices: [key, ...wrong], correct: [0] }
    if (key && question.prompt && choices.length === 0) return { ...question, answer: key }
    return { ...question, ...applyKey(keyed, conventions) }
  })
}

/** A list of lists, or of objects whose fields are named as a table's columns would be. */
function readAsTable(items: unknown[], report: Report): Reading | undefined {
  const names = namesIn(items).slice(0, MAX_NAMES)
  const toCell = (value: unknown): string => asList(value).map(asText).join('; ')
  const rows = items.map((item, at) => ({
    number: at + (names.length > 0 ? 2 : 1),
    cells: (isRecord(item) ? names.map((name) => item[name]) : asList(item))
      .slice(0, MAX_NAMES)
      .map(toCell),
  }))
  const header = { number: 1, cells: names }
  if (names.length > 0)
    return findNamedHeader([header]) && readTable({ rows: [header, ...rows], header: 1 }, report)
  const isText = items.length > 0 && items.every((item) => typeof asList(item)[0] === 'string')
  return isText ? readTable({ rows }, report) : undefined
}

/** The list of questions or cards, which may be wrapped in an object or two. */
function findItems(value: unknown, depth = 0): unknown[] | undefined {
  if (Array.isArray(value)) return value
  return depth < 2 ? findItems(field(value, ...LIST_NAMES), depth + 1) : undefined
}

/** Reads our own lists and lessons, and other programs' questions and cards. */
export function readJson(value: unknown, report: Report): Reading {
  const text = (...names: string[]): string => asText(field(value, ...names))
  const about = { format: 'json', title: text('title', 'name'), intro: text('intro') } as const
  const items = findItems(value) ?? []
  assertCount(items.length)
  const has = (names: string[]): boolean =>
    items.some((item) => field(item, ...names) !== undefined)

  if (field(value, 'entries') && has(['term'])) {
    warnOfOtherFields(items, ENTRY_FIELDS, report)
    const entries = items.map((item, at) => {
      const [term = '', meaning, example, group, picture] = ENTRY_FIELDS.map((name) =>
        asText(field(item, name)),
      )
      return { row: at + 1, term, meaning, example, group, picture }
    })
    return { ...about, lang: text('lang'), meaningLang: text('meaninglang'), entries }
  }
  const hasNumberedChoices = namesIn(items).some((name) =>
    /^(option|choice)_?[\da-h]$|^b$/i.test(name),
  )
  if (has(FIELDS.prompt) && has([...FIELDS.choices, ...FIELDS.key]) && !hasNumberedChoices) {
    return { ...about, questions: readQuestions(items, report) }
  }
  const table = readAsTable(items, report)
  if (table) return { ...table, ...about }
  const names =
    namesIn([value, ...items])
      .slice(0, 5)
      .map(quote)
      .join(', ') || 'no named fields'
  throw new ReadError(
    `The JSON has ${names}, but no list of “questions” with their answers, or of “entries” with a “term”.`,
  )
}
