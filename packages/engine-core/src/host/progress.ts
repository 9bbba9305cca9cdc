import * as v from 'valibot'
import { isoDateSchema, type IsoDate } from '../calendar.ts'
import type { SaveFormat } from '../save.ts'
import { mergeRounds, type RoundsFormat, type SavedRound } from './rounds.ts'

export interface Progress<State, Result> {
  rounds: readonly SavedRound<State>[]
  dailies: Readonly<Record<IsoDate, Result>>
}

interface ProgressOptions<State, Result> extends Pick<
  RoundsFormat<unknown, State>,
  'reach' | 'isOver'
> {
  state: v.GenericSchema<State>
  result: v.GenericSchema<Result>
}

/** The save of a game that keeps only what its host does. Give `format` a name and a version. */
export function createProgress<State, Result>({
  state,
  result,
  reach,
  isOver,
}: ProgressOptions<State, Result>): {
  format: Omit<SaveFormat<Progress<State, Result>>, 'name' | 'version'>
  roundsFormat: RoundsFormat<Progress<State, Result>, State>
} {
  const roundsFormat: RoundsFormat<Progress<State, Result>, State> = {
    isOver,
    // Of two finished copies a merge keeps mine, as it does of two results.
    reach: (round) => (isOver(round) ? Infinity : reach(round)),
    read: ({ rounds }) => rounds,
    write: (data, rounds) => ({ ...data, rounds }),
    maxIdle: 20,
  }
  const rounds = v.array(v.tuple([v.string(), state]))
  return {
    roundsFormat,
    format: {
      schema: v.object({ rounds, dailies: v.record(isoDateSchema, result) }),
      initial: () => ({ rounds: [], dailies: {} }),
      merge: (mine, theirs) => ({
        ...mergeRounds(roundsFormat, mine, theirs),
        dailies: { ...theirs.dailies, ...mine.dailies },
      }),
    },
  }
}
