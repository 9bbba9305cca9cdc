import type { Lesson } from '../lessons/lesson.ts'

export interface RetiredLesson {
  /** That of the ready lesson that took its place. */
  id: string
  lesson: Lesson
}

/** Released lessons whose questions have changed. Their result codes and attempts still need them. */
export const RETIRED_LESSONS: readonly RetiredLesson[] = []
