import { LimitError } from '../files/file-limits.ts'
import type { SkippedRow } from '../files/report.ts'
import { LESSON_LIMITS, type Question } from '../lessons/lesson.ts'
import type { Entry } from '../lists/word-list.ts'

export type Format = 'json' | 'table' | 'terms' | 'anki' | 'aiken' | 'typed' | 'gift' | 'moodle-xml'

/** With `answer`, the source gave a right answer but no choices. */
export type Answers = Pick<Question, 'choices' | 'correct'> | { answer: string }

/** Drafts are not yet validated, and may have blank fields. */
export type QuestionDraft =
  | (Omit<Question, 'choices' | 'correct'> & Answers & { row: number })
  | SkippedRow
export type EntryDraft = Entry & { row: number }

/** What a reader found in a source that it recognised. */
export type Reading = { format: Format; title?: string; intro?: string } & (
  | { questions: QuestionDraft[] }
  | { entries: EntryDraft[]; lang?: string; meaningLang?: string }
)

const MAX_ITEMS = LESSON_LIMITS.questions
/** A source with more rows is too long, however many of them are bad. */
export const MAX_DRAFTS = MAX_ITEMS * 10

export function assertCount(count: number, limit: number = MAX_ITEMS): void {
  if (count <= limit) return
  throw new LimitError(
    `The file has more than the limit of ${MAX_ITEMS} questions or entries. Split it into several.`,
  )
}
