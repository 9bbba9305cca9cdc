import type { Step } from '@lexicade/engine-core/session'
import type { Level } from '../content/level.ts'
import { winOf, type Win } from './rating.ts'
import { resumeRound, startRound, type RoundState } from './round-state.ts'
import { createStep, type Action, type RuleEvent } from './step.ts'

/** What the host needs in order to run a level or a daily. */
export interface LevelRules<Result> {
  step: Step<RoundState, Action, RuleEvent>
  start(seed: string, won?: RoundState): RoundState
  resume(saved: RoundState): RoundState
  resultOf(state: RoundState): Result | undefined
}

/** A level that was won begins again with the line that won it. */
export function createLevelRules(
  level: Level,
  start: (level: Level) => RoundState = startRound,
): LevelRules<Win> {
  const step = createStep(level)
  return {
    step,
    start: (_, won) => (won ? step(won, { type: 'retry', tick: 0 }).state : start(level)),
    resume: (saved) => resumeRound(saved, level),
    resultOf: (state) => (state.status === 'won' ? winOf(level, state) : undefined),
  }
}
