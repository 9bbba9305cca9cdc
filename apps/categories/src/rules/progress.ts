import { mergeBest } from '@lexicade/engine-core/rounds'
import type { FinishedEndless } from './endless.ts'
import { countHints, countMistakes, type RoundState } from './round-state.ts'

/** A tuple, because years of these must stay small. */
export type Score = readonly [outcome: 'won' | 'lost', mistakes: number, hints: number]

type Scores = Readonly<Record<string, Score>>

export interface Progress {
  readonly hasVisited: boolean
  /** Recent rounds by their key, the latest last. */
  readonly games: Readonly<Record<string, RoundState>>
  /** The first score of each level and date: a replay already knows the answers. */
  readonly levels: Scores
  readonly dailies: Scores
  /** The first endless series counts as finished up to this number. Only older saves raise it. */
  readonly endless: number
  readonly finishedEndless?: FinishedEndless | undefined
  /** The dates and level numbers that were won hardest group first, on their first play. */
  readonly hardestFirst?: readonly string[] | undefined
}

export const NO_PROGRESS: Progress = {
  hasVisited: false,
  games: {},
  levels: {},
  dailies: {},
  endless: 0,
}

export function scoreOf(state: RoundState): Score {
  return [state.isLost ? 'lost' : 'won', countMistakes(state), countHints(state)]
}

/** Any win outranks a loss, and fewer mistakes and hints outrank more. */
export const rankOf = ([outcome, mistakes, hints]: Score): number =>
  outcome === 'won' ? -mistakes - hints : -Infinity

export function withLevelScore(progress: Progress, level: number, score: Score): Progress {
  return { ...progress, levels: mergeBest(progress.levels, { [level]: score }, rankOf) }
}
