import type { Outcome } from '@lexicade/engine-core/session'
import { CHOICE_LETTERS } from '@lexicade/word-data/choice-order'
import type { Question } from '@lexicade/word-data/lesson'
import type { Answer, Verdict } from './answer.ts'
import type { LessonState } from './lesson-rules.ts'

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

/** Only a right answer moves on, so the stars also say which question is next. */
export interface WarmUpState {
  stars: number
}

export type RoundState = WarmUpState | LessonState

/** What Ms. Maya asks: the warm-up, or a lesson. Each is only ever given its own kind of state. */
export interface Quiz<State = RoundState> {
  id: string
  /** Shown on the board. */
  title: string
  /** Its number of questions. */
  length: number
  /** `seed` gives each pupil their own order of choices. */
  start(seed: number): State
  /** Whether a saved state could have come from this quiz. */
  fits(state: State): boolean
  step(state: State, answer: Answer): Outcome<State, Verdict>
  /** `undefined` once a lesson is finished. */
  turnOf(state: State): Turn | undefined
  resultOf(state: State): Result | undefined
  starsOf(state: State): number
  /** The progress line, while `shown` is on the card or is the next to be asked. */
  describe(state: State, shown: Turn | undefined): string
}

/** The mark beside the choice that is shown in `place`. */
export function labelOf({ isLettered }: Turn, place: number): string {
  return isLettered ? CHOICE_LETTERS.charAt(place) : String(place + 1)
}
