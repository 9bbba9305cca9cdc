import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { silently, type Outcome } from '@lexicade/engine-core/session'
import { GROUP_SIZE } from '../content/puzzle.ts'
import { gatherGroup, mixTiles } from './arrangement.ts'
import {
  groupOf,
  GROUPS,
  isOver,
  largestMatch,
  mistakesLeft,
  openTiles,
  revealedGroups,
  TILE_COUNT,
  TILES,
  type Game,
  type Tile,
} from './game.ts'
import { nextHintedGroup } from './hints.ts'

/** The settings that change the rules. */
export interface Options {
  readonly needsSubmit: boolean
  readonly limitsMistakes: boolean
}

export type Action =
  | { type: 'toggle'; tile: Tile }
  | { type: 'submit' | 'clear' | 'shuffle' | 'hint' | 'restart' }

export type GameEvent =
  | { type: 'selected' | 'deselected' | 'refused'; tile: Tile }
  | { type: 'wrong' | 'repeated'; tiles: readonly Tile[]; isOneAway: boolean }
  | { type: 'found' | 'hinted'; group: number }
  | { type: 'checked' | 'cleared' | 'shuffled' | 'restarted' | 'won' | 'lost' }

type Result = Outcome<Game, GameEvent>

/** The same seed deals the same board, so friends see the same one. */
export function newGame(seed: string): Game {
  const random = createRandom(seedRandom(seed))
  return {
    cells: mixTiles(TILES, random),
    selected: [],
    guesses: [],
    hints: GROUPS.map(() => 0),
    isLost: false,
    random: random.state(),
  }
}

function withGroupsGathered(game: Game): Game {
  const cells = revealedGroups(game).reduce(
    (gathered, group, row) => gatherGroup(gathered, group, row),
    game.cells,
  )
  return { ...game, cells }
}

function judge(game: Game, { limitsMistakes }: Options): Result {
  const tiles = game.selected
  const match = largestMatch(tiles)
  const isOneAway = match === GROUP_SIZE - 1
  if (game.guesses.some((guess) => guess.every((tile) => tiles.includes(tile)))) {
    return { state: { ...game, selected: [] }, events: [{ type: 'repeated', tiles, isOneAway }] }
  }
  const isRight = match === GROUP_SIZE
  const isLost = !isRight && limitsMistakes && mistakesLeft(game) === 1
  const guesses = [...game.guesses, tiles]
  const state = withGroupsGathered({ ...game, selected: [], guesses, isLost })
  const verdict: GameEvent = isRight
    ? { type: 'found', group: groupOf(tiles[0] ?? 0) }
    : { type: 'wrong', tiles, isOneAway }
  const ending: GameEvent[] = isOver(state) ? [{ type: isLost ? 'lost' : 'won' }] : []
  return { state, events: [{ type: 'checked' }, verdict, ...ending] }
}

function toggle(game: Game, tile: Tile, options: Options): Result {
  if (!openTiles(game).includes(tile)) return silently(game)
  if (game.selected.includes(tile)) {
    const selected = game.selected.filter((other) => other !== tile)
    return { state: { ...game, selected }, events: [{ type: 'deselected', tile }] }
  }
  if (game.selected.length === GROUP_SIZE) {
    return { state: game, events: [{ type: 'refused', tile }] }
  }
  const chosen = { ...game, selected: [...game.selected, tile] }
  const checksItself = chosen.selected.length === GROUP_SIZE && !options.needsSubmit
  const { state, events } = checksItself ? judge(chosen, options) : silently(chosen)
  return { state, events: [{ type: 'selected', tile }, ...events] }
}

function shuffle(game: Game): Result {
  const random = createRandom(game.random)
  const open = openTiles(game)
  const cells = [...game.cells.slice(0, TILE_COUNT - open.length), ...mixTiles(open, random)]
  return { state: { ...game, cells, random: random.state() }, events: [{ type: 'shuffled' }] }
}

function hint(game: Game): Result {
  const group = nextHintedGroup(game)
  if (group === undefined) return silently(game)
  const hints = game.hints.map((count, each) => (each === group ? count + 1 : count))
  return { state: { ...game, hints }, events: [{ type: 'hinted', group }] }
}

export function step(game: Game, action: Action, options: Options): Result {
  if (isOver(game) && action.type !== 'restart') return silently(game)
  switch (action.type) {
    case 'toggle':
      return toggle(game, action.tile, options)
    case 'submit':
      return game.selected.length === GROUP_SIZE ? judge(game, options) : silently(game)
    case 'clear':
      if (game.selected.length === 0) return silently(game)
      return { state: { ...game, selected: [] }, events: [{ type: 'cleared' }] }
    case 'shuffle':
      return shuffle(game)
    case 'hint':
      return hint(game)
    case 'restart':
      return { state: newGame(game.cells.join()), events: [{ type: 'restarted' }] }
  }
}
