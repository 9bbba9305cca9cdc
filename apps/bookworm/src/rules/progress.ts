import type { IsoDate } from '@lexicade/engine-core/calendar'
import { highest } from './highest.ts'
import { levelOf } from './levels.ts'
import type { RoundState, Mode, ScoredWord } from './round-state.ts'

interface Records {
  scores: Readonly<Record<Mode, number>>
  level: number
  bestWord?: ScoredWord
  longestWord?: ScoredWord
}

export interface Progress {
  /** The most recently played comes first. */
  games: readonly RoundState[]
  records: Records
  /** The score of each finished daily. */
  dailies: Readonly<Record<IsoDate, number>>
}

export const NO_PROGRESS: Progress = {
  games: [],
  records: { scores: { classic: 0, relaxed: 0, daily: 0 }, level: 1 },
  dailies: {},
}

export function bestOf(mine: Records, theirs: Records): Records {
  const score = (mode: Mode): number => Math.max(mine.scores[mode], theirs.scores[mode])
  return {
    scores: { classic: score('classic'), relaxed: score('relaxed'), daily: score('daily') },
    level: Math.max(mine.level, theirs.level),
    bestWord: highest([mine.bestWord, theirs.bestWord], (scored) => [scored?.[1] ?? 0]),
    longestWord: highest([mine.longestWord, theirs.longestWord], (scored) => [
      scored?.[0].length ?? 0,
    ]),
  }
}

/** Records are kept move by move, so leaving a round loses none. */
export function withRecords(progress: Progress, state: RoundState): Progress {
  const records = bestOf(progress.records, {
    scores: { ...NO_PROGRESS.records.scores, [state.start.mode]: state.score },
    level: levelOf(state.eaten),
    bestWord: state.best,
    longestWord: state.played.at(-1),
  })
  return { ...progress, records }
}
