import type { RandomState } from '@lexicade/engine-core/random'
import type { Outcome } from '@lexicade/engine-core/session'
import type { ItemResult } from '@lexicade/word-data/item-result'
import type { Answer, Task, Verdict } from './task.ts'

/** Only a right answer moves on, so the stars also say which question is next. */
export interface WarmUpState {
  stars: number
}

export interface LessonState {
  /** The first answer to each task so far: a question's choice, or one of a list's `ENTRY_MARKS`. */
  firstTries: number[]
  /** Tasks waiting to be asked again, next first. */
  missed: number[]
  /** Shuffles the present task's choices or blocks. */
  random: RandomState
  /** By entry of a list, the first wrong answer that was given for it. */
  mistakes?: Record<string, string>
}

export interface ProjectorState {
  /** The task on the board. Past the last one come the scores. */
  index: number
  isRevealed: boolean
  /** One for each team. */
  scores: number[]
}

export type RoundState = WarmUpState | LessonState | ProjectorState

export const isProjectorState = (state: RoundState): state is ProjectorState => 'scores' in state

export type ProjectorAction =
  | { type: 'forward' | 'back' | 'restart' }
  | { type: 'score'; team: number; points: 1 | -1 }
  | { type: 'set-teams'; count: number }

export type Action = Answer | ProjectorAction

export interface Result {
  /** One for each entry or question. */
  items: ItemResult[]
  rightFirstTime: number
  /** For the teacher. Practising a part of the material gives none. */
  code?: string
}

/** The warm-up, a lesson, or a lesson on the projector. Each is only given its own kind of state. */
export interface Quiz<State = RoundState> {
  id: string
  /** Shown on the board. */
  title: string
  /** `seed` gives each pupil their own order of choices. */
  start(seed: number): State
  /** Whether a saved state could have come from this quiz. */
  fits(state: State): boolean
  step(state: State, action: Action): Outcome<State, Verdict>
  /** Whether a teaching card comes before the next task. */
  needsIntro(state: State): boolean
  /** `undefined` once a lesson is finished. */
  taskOf(state: State): Task | undefined
  resultOf(state: State): Result | undefined
  /** The progress line, while `shown` is on the card or is the next to be asked. */
  describe(state: State, shown: Task | undefined): string
  /** How much is done, from 0 to 1. */
  progressOf(state: State): number
}
