import * as v from 'valibot'
import { ReadError } from '../files/file-limits.ts'
import { quote, type Report } from '../files/report.ts'
import { tidyText } from '../files/tidy-text.ts'
import { LESSON_LIMITS, QuestionSchema, type Question } from '../lessons/lesson.ts'
import { tidyQuestion } from '../lessons/write-lesson.ts'
import { LANGUAGE_TAG } from '../lists/language-tag.ts'
import { borrowChoices } from '../lists/list-to-lesson.ts'
import { EntrySchema, isOwnPicture, type Entry } from '../lists/word-list.ts'
import type { Material } from '../material.ts'
import { isShippedPicture } from '../pictures/picture-search.ts'
import { assertCount, type EntryDraft, type QuestionDraft, type Reading } from './reading.ts'
import { trueOrFalse } from './wording.ts'

const REASONS_IN_ERROR = 5

function validate<Item>(
  schema: v.GenericSchema<Item>,
  item: object,
  row: number,
  report: Report,
): Item[] {
  const checked = v.safeParse(schema, item, { abortEarly: true })
  if (checked.success) return [checked.output]
  report.skipped.push({ row, reason: checked.issues[0].message })
  return []
}

function shippedPicture(row: number, report: Report, picture = ''): string {
  const name = picture.toLowerCase().replaceAll(' ', '-')
  if (!name || isShippedPicture(name)) return name
  report.warnings.push(
    `Row ${row}: the picture ${quote(picture)} is not one of ours, and was left out.`,
  )
  return ''
}

function toEntries(drafts: EntryDraft[], report: Report): Entry[] {
  const entries = drafts.flatMap(({ row, term, picture = '', ...rest }) => {
    const isOwn = isOwnPicture(picture) && v.is(EntrySchema, { term, picture })
    const fields = { ...rest, picture: isOwn ? picture : shippedPicture(row, report, picture) }
    const filled = Object.fromEntries(Object.entries(fields).filter(([, text]) => text))
    return validate(EntrySchema, { term, ...filled }, row, report)
  })
  assertCount(entries.length)
  const bare = entries.filter(({ meaning }) => !meaning).map(({ term }) => quote(term))
  if (bare.length > 0 && bare.length < entries.length) {
    report.warnings.push(`No meaning is given for ${bare.join(', ')}.`)
  }
  return entries
}

/** Gives choices to the questions that have only an answer: true and false, or each other's. */
function addChoices(drafts: QuestionDraft[], report: Report): QuestionDraft[] {
  const open = drafts
    .filter((draft) => 'answer' in draft)
    .filter(({ answer }) => !trueOrFalse(answer))
  assertCount(open.length)
  if (open.length > 1) {
    report.warnings.push('Where no wrong choices are given, other questions’ answers stand in.')
  }
  const borrowed = borrowChoices(open)
  return drafts.map((draft) => {
    if (!('answer' in draft)) return draft
    const { answer, ...question } = draft
    const answers = trueOrFalse(answer) ?? borrowed[open.indexOf(draft)]
    return answers ? { ...question, ...answers } : draft
  })
}

function toQuestions(drafts: QuestionDraft[], report: Report): Question[] {
  const questions = addChoices(drafts, report).flatMap((draft) => {
    if ('reason' in draft) report.skipped.push(draft)
    if (!('choices' in draft)) return []
    const { row, choices } = draft
    const repeat = choices.find((choice, at) => choice && choices.indexOf(choice) !== at)
    if (repeat) report.warnings.push(`Row ${row} has the choice ${quote(repeat)} twice.`)
    const picture = shippedPicture(row, report, draft.picture)
    return validate(QuestionSchema, tidyQuestion({ ...draft, picture }), row, report)
  })
  assertCount(questions.length)
  return questions
}

function shorten(text: string, what: string, limit: number, report: Report): string {
  if (text.length <= limit) return text
  report.warnings.push(`The ${what} was cut short at its limit of ${limit} characters.`)
  return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

function languageTag(tag: string | undefined, report: Report): string | undefined {
  if (!tag || LANGUAGE_TAG.test(tag)) return tag || undefined
  report.warnings.push(`The language ${quote(tag)} was left out. Give a tag such as en or pt-BR.`)
  return undefined
}

function assertSome(items: unknown[], what: string, { skipped, warnings }: Report): void {
  if (items.length > 0) return
  const reasons = [...skipped.map(({ row, reason }) => `Row ${row}: ${reason}`), ...warnings]
  throw new ReadError([`No ${what} were found.`, ...reasons.slice(0, REASONS_IN_ERROR)].join('\n'))
}

/** Keeps the valid drafts, and names each of the others with its row. */
export function toMaterial(reading: Reading, fileName: string, report: Report): Material {
  const stem = tidyText(
    fileName
      .replace(/^.*[\\/]/s, '')
      .replace(/\.\w+$/, '')
      .replaceAll('_', ' '),
  )
  const untitled = 'entries' in reading ? 'Imported list' : 'Imported lesson'
  const title = shorten(reading.title || stem || untitled, 'title', LESSON_LIMITS.title, report)
  const intro = shorten(reading.intro ?? '', 'teaching card', LESSON_LIMITS.intro, report)
  if ('questions' in reading) {
    const questions = toQuestions(reading.questions, report)
    assertSome(questions, 'questions', report)
    return { title, ...(intro && { intro }), questions }
  }
  const entries = toEntries(reading.entries, report)
  assertSome(entries, 'words', report)
  const lang = languageTag(reading.lang, report) ?? 'en'
  const meaningLang = languageTag(reading.meaningLang, report)
  return { title, lang, ...(meaningLang && { meaningLang }), ...(intro && { intro }), entries }
}
