import { mergeRounds, type RoundsFormat, type SavedRound } from '@lexicade/engine-core/rounds'
import type { Save, SaveFormat } from '@lexicade/engine-core/save'
import type { Shell } from '@lexicade/ui-kit/context'
import * as v from 'valibot'
import { openPupilSaves, type PupilSaves } from '../pupils/pupils.ts'
import type { Tally } from './tally.ts'

/** A round of a word list. The game checks the rest of it when it resumes, with code that loads then. */
export interface ListState {
  tally: Tally
}

type SavedLists = readonly SavedRound<ListState>[]

const listRounds: RoundsFormat<SavedLists, ListState> = {
  read: (rounds) => rounds,
  write: (_, rounds) => rounds,
  reach: ({ tally }) => 1 + tally.results.length + 1 / (1 + tally.queue.length),
  // A finished round holds a result that may not have been handed in, so none is evicted early.
  isOver: () => false,
  maxIdle: 0,
}

const hasTally = v.looseObject({
  tally: v.looseObject({ queue: v.array(v.unknown()), results: v.array(v.unknown()) }),
})

/** Apart from a game's own rounds, so that neither evicts the other. */
export const listProgressFormat: SaveFormat<SavedLists> = {
  name: 'list-progress',
  version: 1,
  schema: v.array(v.tuple([v.string(), v.custom<ListState>((state) => v.is(hasTally, state))])),
  initial: () => [],
  merge: (mine, theirs) => mergeRounds(listRounds, mine, theirs),
}

/** Give it to the host from `savedIn`. */
export interface ListSaves extends PupilSaves {
  save: Save<SavedLists>
  rounds: typeof listRounds
}

export function openListSaves(open: Shell['openSave']): ListSaves {
  return { save: open(listProgressFormat), rounds: listRounds, ...openPupilSaves(open) }
}
