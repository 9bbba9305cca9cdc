import { isoDateSchema } from '@lexicade/engine-core/calendar'
import { mergeKeepingBoth } from '@lexicade/engine-core/merge'
import { randomStateSchema } from '@lexicade/engine-core/random'
import { mergeBest, mergeRounds, type RoundsFormat } from '@lexicade/engine-core/rounds'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { countSchema } from '@lexicade/engine-core/versioned'
import { GROUP_COUNT, GROUP_SIZE } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import { withHardestFirst } from './rules/awards.ts'
import { mergeFinished } from './rules/endless.ts'
import { MARKS } from './rules/marks.ts'
import { NO_PROGRESS, rankOf, scoreOf, type Progress } from './rules/progress.ts'
import {
  countHints,
  foundGroups,
  isOver,
  groupOf,
  HINT_STEPS,
  openTiles,
  revealedGroups,
  TILE_COUNT,
  type RoundState,
} from './rules/round-state.ts'
import type { Options } from './rules/step.ts'

const hasNoRepeats = (items: readonly number[]): boolean => new Set(items).size === items.length
const tilesSchema = v.pipe(
  v.array(v.pipe(countSchema, v.maxValue(TILE_COUNT - 1))),
  v.check((tiles) => hasNoRepeats(tiles)),
)

function isConsistent(state: RoundState): boolean {
  const open = openTiles(state)
  const revealed = revealedGroups(state)
  return (
    hasNoRepeats(foundGroups(state)) &&
    open.every((tile) => !revealed.includes(groupOf(tile))) &&
    state.selected.every((tile) => open.includes(tile))
  )
}

const roundSchema = v.pipe(
  v.object({
    cells: v.pipe(tilesSchema, v.length(TILE_COUNT)),
    selected: v.pipe(tilesSchema, v.maxLength(GROUP_SIZE)),
    guesses: v.array(v.pipe(tilesSchema, v.length(GROUP_SIZE))),
    hints: v.pipe(
      v.array(v.pipe(countSchema, v.maxValue(HINT_STEPS.length))),
      v.length(GROUP_COUNT),
    ),
    marks: v.optional(v.pipe(v.array(v.picklist([0, ...MARKS])), v.length(TILE_COUNT))),
    isLost: v.boolean(),
    random: randomStateSchema,
  }),
  v.check((state) => isConsistent(state)),
)

const scoreSchema = v.tuple([v.picklist(['won', 'lost']), countSchema, countSchema])

/** Further than any round under way can reach. */
const FINISHED = 1e6

export const roundsFormat: RoundsFormat<Progress, RoundState> = {
  read: ({ games }) => Object.entries(games).reverse(),
  write: (progress, rounds) => ({ ...progress, games: Object.fromEntries([...rounds].reverse()) }),
  reach(state) {
    const touches = state.selected.length + (state.marks?.some(Boolean) ? 1 : 0)
    const steps = GROUP_SIZE * (state.guesses.length + countHints(state)) + touches
    // Of two finished copies a merge keeps the better, as it does of two scores.
    return isOver(state) ? FINISHED + Math.max(rankOf(scoreOf(state)), -FINISHED / 2) : steps
  },
  isOver,
  maxIdle: 60,
}

export const progressFormat: SaveFormat<Progress> = {
  name: 'progress',
  version: 1,
  schema: v.object({
    hasVisited: v.boolean(),
    games: v.record(v.string(), roundSchema),
    levels: v.record(v.string(), scoreSchema),
    dailies: v.record(isoDateSchema, scoreSchema),
    endless: countSchema,
    finishedEndless: v.optional(v.object({ 1: v.array(countSchema), 2: v.array(countSchema) })),
    hardestFirst: v.optional(v.array(v.string())),
  }),
  initial: () => NO_PROGRESS,
  merge: (mine, theirs) => ({
    ...mergeRounds(roundsFormat, mine, theirs),
    hasVisited: mine.hasVisited || theirs.hasVisited,
    levels: mergeBest(mine.levels, theirs.levels, rankOf),
    dailies: mergeBest(mine.dailies, theirs.dailies, rankOf),
    endless: Math.max(mine.endless, theirs.endless),
    finishedEndless:
      (mine.finishedEndless ?? theirs.finishedEndless) &&
      mergeFinished(mine.finishedEndless, theirs.finishedEndless),
    hardestFirst: theirs.hardestFirst
      ? withHardestFirst(mine, theirs.hardestFirst).hardestFirst
      : mine.hardestFirst,
  }),
}

/** Like the other settings, these stay on their device. */
export const optionsFormat: SaveFormat<Options> = {
  name: 'options',
  version: 1,
  schema: v.object({
    needsSubmit: v.boolean(),
    limitsMistakes: v.boolean(),
    keepsWrongGuess: v.optional(v.boolean()),
  }),
  initial: () => ({ needsSubmit: false, limitsMistakes: false }),
}

const draftSchema = v.object({
  id: v.string(),
  /** Milliseconds since 1970, which order the list. */
  editedAt: v.number(),
  title: v.optional(v.string()),
  author: v.optional(v.string()),
  groups: v.array(
    v.object({ title: v.string(), words: v.array(v.string()), clue: v.optional(v.string()) }),
  ),
})

/** A puzzle as it stands in the maker, gaps and faults included. */
export type SavedDraft = v.InferOutput<typeof draftSchema>

/** The latest first. */
export const draftsFormat: SaveFormat<SavedDraft[]> = {
  name: 'drafts',
  version: 1,
  schema: v.array(draftSchema),
  initial: () => [],
  merge: (mine, theirs) =>
    mergeKeepingBoth(mine, theirs, {
      contentOf: ({ title, author, groups }) => JSON.stringify([title, author, groups]),
      idOf: ({ id }) => id,
      withId: (draft, id) => ({ ...draft, id }),
    }).sort((first, second) => second.editedAt - first.editedAt),
}
