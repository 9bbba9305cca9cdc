import type { Dispose } from '@lexicade/engine-core/listen'
import type { Question } from '@lexicade/word-data/lesson'
import type { ReadonlySignal, Signal } from '@preact/signals'
import type { Answer, Verdict } from '../rules/answer.ts'
import { CHOICE_LETTERS } from '../rules/choice-order.ts'

/** One question as it is put to the pupil. */
export interface Turn {
  /** The question's position in its lesson. */
  index: number
  question: Question
  heading: string
  /** Positions in `question.choices`, in the order shown. */
  order: readonly number[]
  /** Whether the choices are marked A, B, C and not 1, 2, 3, as one of them refers to the letters. */
  isLettered?: boolean
  picture?: { url: string; description: string }
}

export interface Result {
  code: string
  rightFirstTime: number
  total: number
}

/** How far one pupil has come in a lesson. */
export interface Attempt {
  /** Milliseconds since 1970, or 0 if that is not known. */
  startedAt: number
  answered: number
  total: number
  result: Result | undefined
}

/** Those who share this device. Each has an attempt of their own. */
export interface Pupils {
  /** When the attempt in play began. */
  readonly current: Signal<number>
  /** Most recently played first. */
  readonly attempts: ReadonlySignal<Attempt[]>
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
  readonly pupils?: Pupils
  readonly stars: ReadonlySignal<number>
  /** The progress line, while `shown` is on the card or is the next to be asked. */
  describe(shown: Turn | undefined): string
  answer(answer: Answer): void
  onVerdict(listener: (verdict: Verdict) => void): Dispose
  /** Begins again for a new pupil. A lesson keeps the last one's answers. */
  restart(): void
}

/** The mark beside the choice that is shown in `place`. */
export function labelOf({ isLettered }: Turn, place: number): string {
  return isLettered ? CHOICE_LETTERS.charAt(place) : String(place + 1)
}
