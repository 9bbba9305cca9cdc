import { ReadError } from '../files/file-limits.ts'
import { asList, asText, field } from '../files/json.ts'
import type { Report } from '../files/report.ts'
import { describeBadKey, rankConventions, resolveKey, type KeyedRow } from './answer-key.ts'
import { tooManyQuestions, type Candidate, type Reading } from './candidate.ts'
import { LESSON_LIMITS } from './lesson.ts'

function toKeyedRow(item: unknown, index: number): KeyedRow {
  const choices = asList(field(item, 'choices', 'options', 'answers'))
  const keys = asList(field(item, 'correct', 'answer', 'correctanswer', 'correct_answer'))
  const someTexts = (list: unknown[]): string[] =>
    list.slice(0, LESSON_LIMITS.maxChoices + 1).map(asText)
  return { row: index + 1, choices: someTexts(choices), key: someTexts(keys).join('|') }
}

/** Reads our own JSON, and variants with the fields `question`, `options` and `answer`. */
export function readJson(value: unknown, report: Report): Reading {
  const items = Array.isArray(value) ? value : field(value, 'questions')
  if (!Array.isArray(items)) throw new ReadError('The JSON has no list of “questions”.')
  if (items.length > LESSON_LIMITS.questions) throw tooManyQuestions()

  const isOurs = items.some((item) => field(item, 'prompt') && field(item, 'correct') !== undefined)
  const rows = items.map(toKeyedRow)
  const conventions = isOurs
    ? (['from-zero', 'text'] as const)
    : rankConventions(rows, report, true)
  const candidates = rows.map((keyed, index): Candidate => {
    const text = (...names: string[]): string => asText(field(items[index], ...names))
    const { row, choices, key } = keyed
    const correct = resolveKey(keyed, conventions)
    if (!correct) return { row, reason: describeBadKey(key) }
    const extras = {
      title: text('title'),
      explanation: text('explanation'),
      picture: text('picture'),
    }
    return { row, prompt: text('prompt', 'question'), choices, correct, ...extras }
  })
  return { format: 'json', title: asText(field(value, 'title')), candidates }
}
