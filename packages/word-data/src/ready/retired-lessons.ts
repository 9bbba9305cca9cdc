import type { Lesson } from '../lessons/lesson.ts'
import retired from './retired.json' with { type: 'json' }
import { questionOf } from './rows.ts'

export interface RetiredLesson {
  /** That of the ready lesson that took its place. */
  id: string
  lesson: Lesson
}

/** Released lessons whose questions have changed. Their result codes and attempts still need them. */
export const RETIRED_LESSONS: readonly RetiredLesson[] = retired.map(
  ({ id, title, questions }) => ({
    id,
    lesson: { title, questions: questions.map(questionOf) },
  }),
)
