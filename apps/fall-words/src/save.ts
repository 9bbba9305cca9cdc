import { openListSaves, type ListSaves } from '@lexicade/classroom/saves'
import type { RoundsFormat } from '@lexicade/engine-core/rounds'
import type { Save, SaveFormat } from '@lexicade/engine-core/save'
import type { Store } from '@lexicade/engine-core/store'
import { computed } from '@preact/signals'
import * as v from 'valibot'
import { dailyResultsSchema, type DailyResults } from './rules/daily-result.ts'
import { draftsSchema, mergeDrafts, type Draft } from './rules/drafts.ts'
import { mergeProgress, noProgress, progressSchema, type Progress } from './rules/progress.ts'
import { roundSchema, type RoundState } from './rules/round-state.ts'

const savedRoundsSchema = v.object({
  /** The level to open next time. */
  levelId: v.string(),
  /** The latest comes last. One for each level, so that tabs on different levels never clash. */
  attempts: v.array(v.object({ key: v.string(), attempt: roundSchema })),
})

const optionsSchema = v.object({
  dropsAsTyped: v.boolean(),
  showsStory: v.boolean(),
  isUpperCase: v.boolean(),
})

/** Rounds in progress, which stay on their device. */
export type SavedRounds = v.InferOutput<typeof savedRoundsSchema>
type Options = v.InferOutput<typeof optionsSchema>

/** Version 2 only adds to version 1: strokes, given letters and more kinds of element. */
const unchanged = (data: unknown): unknown => data

export const progressFormat: SaveFormat<Progress> = {
  name: 'progress',
  version: 1,
  schema: progressSchema,
  initial: noProgress,
  merge: mergeProgress,
}

export const savedRoundsFormat: SaveFormat<SavedRounds> = {
  name: 'desk',
  version: 2,
  migrations: { 1: unchanged },
  schema: savedRoundsSchema,
  initial: () => ({ levelId: '', attempts: [] }),
}

export const roundsFormat: RoundsFormat<SavedRounds, RoundState> = {
  read: ({ attempts }) => attempts.map(({ key, attempt }) => [key, attempt] as const).reverse(),
  write: (data, rounds) => ({
    ...data,
    attempts: rounds.map(([key, attempt]) => ({ key, attempt })).reverse(),
  }),
  reach: ({ drops, line, failures }) => drops.length + line.text.length + failures,
  isOver: ({ status }) => status === 'won',
  maxIdle: 20,
}

export const draftsFormat: SaveFormat<Draft[]> = {
  name: 'drafts',
  version: 2,
  migrations: { 1: unchanged },
  schema: draftsSchema,
  initial: () => [],
  merge: mergeDrafts,
}

export const dailiesFormat: SaveFormat<DailyResults> = {
  name: 'dailies',
  version: 1,
  schema: dailyResultsSchema,
  initial: () => ({}),
  merge: (mine, theirs) => ({ ...theirs, ...mine }),
}

export const optionsFormat: SaveFormat<Options> = {
  name: 'options',
  version: 1,
  schema: optionsSchema,
  initial: () => ({ dropsAsTyped: false, showsStory: true, isUpperCase: true }),
}

export interface Saves {
  progress: Save<Progress>
  rounds: Save<SavedRounds>
  dailies: Save<DailyResults>
  drafts: Save<Draft[]>
  options: Save<Options>
  lists: ListSaves
}

export function openSaves(open: <T>(format: SaveFormat<T>) => Save<T>): Saves {
  return {
    progress: open(progressFormat),
    rounds: open(savedRoundsFormat),
    dailies: open(dailiesFormat),
    drafts: open(draftsFormat),
    options: open(optionsFormat),
    lists: openListSaves(open),
  }
}

/** The host keeps dailies beside the rounds. Here they are saved apart, as only they may travel. */
export function hostStore({ rounds, dailies }: Saves): Store<SavedRounds> {
  return {
    state: computed(() => ({ ...rounds.state.value, dailies: dailies.state.value })),
    update(change) {
      const before = dailies.state.peek()
      let after = before
      rounds.update((data) => {
        const whole = { ...data, dailies: before }
        const { dailies: results, ...changed } = change(whole) as typeof whole
        after = results
        return changed.attempts === data.attempts ? data : changed
      })
      if (after !== before) dailies.update((saved) => ({ ...after, ...saved }))
    },
    onReplace: rounds.onReplace,
  }
}
