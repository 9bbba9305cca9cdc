import { LESSONS as A1 } from './level-a1.ts'
import { LESSONS as A2 } from './level-a2.ts'
import { LESSONS as B1 } from './level-b1.ts'
import type { ReadyLesson } from './syllabus.ts'

export { DESCRIBED_PICTURES as READY_PICTURES } from '../pictures/descriptions.ts'
export { LEVEL_NAMES, type ReadyLesson } from './syllabus.ts'

/** In teaching order. Result codes depend on the questions, choices and answers: a test pins them. */
export const READY_LESSONS: readonly ReadyLesson[] = [...A1, ...A2, ...B1]

export function findReadyLesson(id: string): ReadyLesson | undefined {
  return READY_LESSONS.find((ready) => ready.id === id)
}
