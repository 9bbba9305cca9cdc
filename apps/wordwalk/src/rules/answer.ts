import type { Lesson } from '@lexicade/word-data/lesson'

/** Both numbers are positions in the lesson as written, before any shuffling. */
export interface Answer {
  question: number
  choice: number
}

export type Verdict = 'right' | 'wrong'

/** `undefined` when the lesson has no such question or choice. */
export function judge(lesson: Lesson, { question, choice }: Answer): Verdict | undefined {
  const asked = lesson.questions[question]
  if (asked?.choices[choice] === undefined) return undefined
  return asked.correct.includes(choice) ? 'right' : 'wrong'
}
