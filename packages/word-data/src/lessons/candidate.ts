import * as v from 'valibot'
import { LimitError } from '../files/file-limits.ts'
import { quote, type Report, type SkippedRow } from '../files/report.ts'
import { LESSON_LIMITS, QuestionSchema, type Question } from './lesson.ts'

/** With this many bad rows, a file is too long even if they were all fixed. */
const MAX_SKIPPED_ROWS = LESSON_LIMITS.questions * 10

/** A parsed row: a question still to be validated, or the reason why it was skipped. */
export type Candidate = (Question & { row: number }) | SkippedRow

export type LessonFormat = 'json' | 'table' | 'terms' | 'anki' | 'aiken' | 'gift'

export interface Reading {
  format: LessonFormat
  title?: string
  /** Lazy where it can be, so that a huge file is refused without being read to its end. */
  candidates: Iterable<Candidate>
}

/** Drops blank choices and fields, and renumbers `correct` to match. */
export function dropBlanks(draft: Question): Question {
  const { prompt, title, explanation, picture } = draft
  const rightTexts = new Set(draft.correct.map((index) => draft.choices[index]))
  const choices = draft.choices.filter(Boolean)
  return {
    prompt,
    choices,
    // Matched by text, so that a duplicate of the right answer also counts as right.
    correct: choices.flatMap((choice, index) => (rightTexts.has(choice) ? [index] : [])),
    ...(title && { title }),
    ...(explanation && { explanation }),
    ...(picture && { picture }),
  }
}

export function tooManyQuestions(): LimitError {
  return new LimitError(
    `The file has more than the limit of ${LESSON_LIMITS.questions} questions. Split it into several lessons.`,
  )
}

/** Refuses at once a list that is sure to have too many questions or too many bad rows. */
export function assertCandidateCount(count: number): void {
  if (count > LESSON_LIMITS.questions + MAX_SKIPPED_ROWS + 1) throw tooManyQuestions()
}

/** Keeps the valid questions, and reports each of the others with its row. */
export function collectQuestions(candidates: Iterable<Candidate>, report: Report): Question[] {
  const questions: Question[] = []
  for (const candidate of candidates) {
    if (report.skipped.length > MAX_SKIPPED_ROWS) throw tooManyQuestions()
    if ('reason' in candidate) {
      report.skipped.push(candidate)
      continue
    }
    const checked = v.safeParse(QuestionSchema, dropBlanks(candidate), { abortEarly: true })
    if (!checked.success) {
      report.skipped.push({ row: candidate.row, reason: checked.issues[0].message })
      continue
    }
    if (questions.push(checked.output) > LESSON_LIMITS.questions) throw tooManyQuestions()
    const repeat = checked.output.choices.find((choice, at, all) => all.indexOf(choice) !== at)
    if (repeat) report.warnings.push(`Row ${candidate.row} has the choice ${quote(repeat)} twice.`)
  }
  return questions
}
