import { isoDateSchema } from '@lexicade/engine-core/calendar'
import { randomStateSchema } from '@lexicade/engine-core/random'
import { mergeBest, mergeRounds, type RoundsFormat } from '@lexicade/engine-core/rounds'
import { PLAY_SUFFIX, splitPlay } from '@lexicade/engine-core/route'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { CELL_COUNT, isChain, TILE_KINDS, type Tile } from './rules/board.ts'
import { TWIST_IDS } from './rules/daily/twists.ts'
import { bestOf, NO_PROGRESS, type Progress } from './rules/progress.ts'
import {
  DAILY_MOVES,
  EDITION,
  MAX_HINTS,
  MODES,
  REMEMBERED_WORDS,
  type RoundState,
} from './rules/round-state.ts'

const wordSchema = v.pipe(v.string(), v.regex(/^[A-Z]{3,49}$/))
const scoredWordSchema = v.tuple([wordSchema, countSchema])
const wordListSchema = v.pipe(v.array(scoredWordSchema), v.maxLength(REMEMBERED_WORDS))

export const startSchema = v.object({
  mode: v.picklist(MODES, 'It names a mode that this game does not have.'),
  letters: v.pipe(v.string(), v.regex(/^[A-Z]{49}$/, 'A board needs 49 letters.')),
  random: randomStateSchema,
  edition: v.optional(v.literal(EDITION, 'It names rules that this game does not have.')),
  twist: v.optional(v.picklist(TWIST_IDS, 'It names a twist that this game does not have.')),
})

const tileSchema = v.object({
  id: countSchema,
  letter: v.pipe(v.string(), v.regex(/^[A-Z]$/)),
  kind: v.picklist(TILE_KINDS),
})

const hasDistinctIds = (tiles: Tile[]): boolean =>
  new Set(tiles.map(({ id }) => id)).size === tiles.length

export const roundSchema: v.GenericSchema<unknown, RoundState> = v.object({
  id: v.string(),
  start: startSchema,
  date: v.optional(isoDateSchema),
  rival: v.optional(countSchema),
  board: v.pipe(v.array(tileSchema), v.length(CELL_COUNT), v.check(hasDistinctIds)),
  random: randomStateSchema,
  score: countSchema,
  moves: countSchema,
  eaten: countSchema,
  heat: countSchema,
  hintsLeft: v.pipe(countSchema, v.maxValue(MAX_HINTS)),
  hintsUsed: countSchema,
  hint: v.optional(v.pipe(v.array(countSchema), v.check<number[]>(isChain))),
  bonusWord: v.optional(wordSchema),
  played: wordListSchema,
  best: v.optional(scoredWordSchema),
  missed: wordListSchema,
  ending: v.optional(v.picklist(['burned', 'finished'])),
})

/** A round's `id` ends in the suffix for its kind of play, as its key does. */
const withPlayOf = (marked: string, name: string): string =>
  splitPlay(name)[0] + PLAY_SUFFIX[splitPlay(marked)[1]]

/** Of two copies a merge keeps the higher score, but a daily that is over outranks one under way. */
function reach({ moves, date, ending, score }: RoundState): number {
  if (date) return ending ? DAILY_MOVES + score : moves
  return moves + score
}

export const roundsFormat: RoundsFormat<Progress, RoundState> = {
  read: ({ games }) =>
    games.map((state) => [
      state.date ? withPlayOf(state.id, `daily=${state.date}`) : state.id,
      state,
    ]),
  write: (progress, rounds) => ({
    ...progress,
    games: rounds.map(([key, state]) => ({ ...state, id: withPlayOf(key, state.id) })),
  }),
  reach,
  isOver: ({ ending }) => ending !== undefined,
  maxIdle: 4,
}

export const progressFormat: SaveFormat<Progress> = {
  name: 'progress',
  // Version 2 adds editions, which older code would play by the wrong rules.
  version: 2,
  migrations: { 1: (data) => data },
  schema: v.object({
    games: v.array(roundSchema),
    records: v.object({
      scores: v.object({ classic: countSchema, relaxed: countSchema, daily: countSchema }),
      level: v.pipe(countSchema, v.minValue(1)),
      bestWord: v.optional(scoredWordSchema),
      longestWord: v.optional(scoredWordSchema),
    }),
    dailies: v.record(isoDateSchema, countSchema),
  }),
  initial: () => NO_PROGRESS,
  merge: (mine, theirs) => ({
    ...mergeRounds(roundsFormat, mine, theirs),
    records: bestOf(mine.records, theirs.records),
    dailies: mergeBest(mine.dailies, theirs.dailies, (score) => score),
  }),
}
