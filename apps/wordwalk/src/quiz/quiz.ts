import type { Dispose } from '@lexicade/engine-core/listen'
import type { Question } from '@lexicade/word-data/lesson'
import type { ReadonlySignal } from '@preact/signals'
import type { Answer, Verdict } from '../rules/answer.ts'

/** One question as it is put to the pupil. */
export interface Turn {
  /** The question's position in its lesson. */
  index: number
  question: Question
  heading: string
  /** Positions in `question.choices`, in the order shown. */
  order: readonly number[]
  picture?: { url: string; description: string }
}

export interface Result {
  code: string
  rightFirstTime: number
  total: number
}

/** What Ms. Maya is asking: the three starter questions, or a teacher's lesson. */
export interface Quiz {
  id: string
  kind: 'starter' | 'lesson'
  /** Shown on the board. */
  title: string
  /** `undefined` once a lesson is finished. */
  readonly turn: ReadonlySignal<Turn | undefined>
  readonly result?: ReadonlySignal<Result | undefined>
  readonly stars: ReadonlySignal<number>
  /** The progress line, while `shown` is on the card or is the next to be asked. */
  describe(shown: Turn | undefined): string
  answer(answer: Answer): void
  onVerdict(listener: (verdict: Verdict) => void): Dispose
  restart(): void
}
