import { isoDateSchema } from '@lexicade/engine-core/calendar'
import { randomStateSchema } from '@lexicade/engine-core/random'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { GROUP_COUNT, GROUP_SIZE } from './content/puzzle.ts'
import {
  foundGroups,
  groupOf,
  HINT_STEPS,
  openTiles,
  revealedGroups,
  TILE_COUNT,
  type Game,
} from './rules/game.ts'
import { mergeProgress, NO_PROGRESS, type Progress } from './rules/progress.ts'
import type { Options } from './rules/step.ts'

const hasNoRepeats = (items: readonly number[]): boolean => new Set(items).size === items.length
const tilesSchema = v.pipe(
  v.array(v.pipe(countSchema, v.maxValue(TILE_COUNT - 1))),
  v.check((tiles) => hasNoRepeats(tiles)),
)

function isConsistent(game: Game): boolean {
  const open = openTiles(game)
  const revealed = revealedGroups(game)
  return (
    hasNoRepeats(foundGroups(game)) &&
    open.every((tile) => !revealed.includes(groupOf(tile))) &&
    game.selected.every((tile) => open.includes(tile))
  )
}

const gameSchema = v.pipe(
  v.object({
    cells: v.pipe(tilesSchema, v.length(TILE_COUNT)),
    selected: v.pipe(tilesSchema, v.maxLength(GROUP_SIZE)),
    guesses: v.array(v.pipe(tilesSchema, v.length(GROUP_SIZE))),
    hints: v.pipe(
      v.array(v.pipe(countSchema, v.maxValue(HINT_STEPS.length))),
      v.length(GROUP_COUNT),
    ),
    isLost: v.boolean(),
    random: randomStateSchema,
  }),
  v.check((game) => isConsistent(game)),
)

const scoreSchema = v.tuple([v.picklist(['won', 'lost']), countSchema, countSchema])

export const progressFormat: SaveFormat<Progress> = {
  name: 'progress',
  version: 1,
  schema: v.object({
    hasVisited: v.boolean(),
    games: v.record(v.string(), gameSchema),
    levels: v.record(v.string(), scoreSchema),
    dailies: v.record(isoDateSchema, scoreSchema),
    endless: countSchema,
  }),
  initial: () => NO_PROGRESS,
  merge: mergeProgress,
}

/** Like the other settings, these stay on their device. */
export const optionsFormat: SaveFormat<Options> = {
  name: 'options',
  version: 1,
  schema: v.object({ needsSubmit: v.boolean(), limitsMistakes: v.boolean() }),
  initial: () => ({ needsSubmit: false, limitsMistakes: false }),
}
