import { isoDateSchema } from '@lexicade/engine-core/calendar'
import { randomStateSchema } from '@lexicade/engine-core/random'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { CELL_COUNT, isChain, TILE_KINDS, type Tile } from './rules/board.ts'
import { MAX_HINTS, MODES, REMEMBERED_WORDS, type Game } from './rules/game.ts'

const wordSchema = v.pipe(v.string(), v.regex(/^[A-Z]{3,49}$/))
export const scoredWordSchema = v.tuple([wordSchema, countSchema])
const wordListSchema = v.pipe(v.array(scoredWordSchema), v.maxLength(REMEMBERED_WORDS))

export const startSchema = v.object({
  mode: v.picklist(MODES, 'It names a mode that this game does not have.'),
  letters: v.pipe(v.string(), v.regex(/^[A-Z]{49}$/, 'A board needs 49 letters.')),
  random: randomStateSchema,
})

const tileSchema = v.object({
  id: countSchema,
  letter: v.pipe(v.string(), v.regex(/^[A-Z]$/)),
  kind: v.picklist(TILE_KINDS),
})

const hasDistinctIds = (tiles: Tile[]): boolean =>
  new Set(tiles.map(({ id }) => id)).size === tiles.length

export const gameSchema: v.GenericSchema<unknown, Game> = v.object({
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
