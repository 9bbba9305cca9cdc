import { PART as A1_LESSONS } from './parts/a1-lessons.ts'
import { PART as A1_WORDS } from './parts/a1-words.ts'
import { PART as A2_LESSONS } from './parts/a2-lessons.ts'
import { PART as A2_WORDS } from './parts/a2-words.ts'
import { PART as B1_LESSONS } from './parts/b1-lessons.ts'
import { PART as B1_WORDS } from './parts/b1-words.ts'
import { lessonsOf, type ReadyLesson } from './syllabus.ts'

export { DESCRIBED_PICTURES as READY_PICTURES } from '../pictures/descriptions.ts'
export { LEVEL_NAMES, type ReadyLesson } from './syllabus.ts'

/** In teaching order. Result codes depend on the questions, choices and answers: a test pins them. */
export const READY_LESSONS: readonly ReadyLesson[] = [
  A1_WORDS,
  A1_LESSONS,
  A2_WORDS,
  A2_LESSONS,
  B1_WORDS,
  B1_LESSONS,
].flatMap(lessonsOf)

export function findReadyLesson(id: string): ReadyLesson | undefined {
  return READY_LESSONS.find((ready) => ready.id === id)
}
