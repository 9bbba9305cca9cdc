import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { silently, type Outcome } from '@lexicade/engine-core/session'
import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import { gatherGroup, mixTiles } from './arrangement.ts'
import { nextHintedGroup } from './hints.ts'
import { toggleMark, type Mark } from './marks.ts'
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
  type RoundState,
  type Tile,
} from './round-state.ts'

/** The settings that change the rules. */
export interface Options {
  readonly needsSubmit: boolean
  readonly limitsMistakes: boolean
  readonly keepsWrongGuess?: boolean | undefined
}

export const NEWSPAPER_RULES: Options = {
  needsSubmit: true,
  limitsMistakes: true,
  keepsWrongGuess: true,
}

export type Action =
  | { type: 'toggle'; tile: Tile }
  | { type: 'mark'; tile: Tile; mark: Mark }
  | { type: 'submit' | 'clear' | 'shuffle' | 'hint' }

export type RoundEvent =
  | { type: 'selected' | 'deselected' | 'refused' | 'marked'; tile: Tile }
  | { type: 'wrong' | 'repeated'; tiles: readonly Tile[]; isOneAway: boolean }
  | { type: 'found' | 'hinted'; group: number }
  | { type: 'checked' | 'cleared' | 'shuffled' | 'won' | 'lost' }

type Result = Outcome<RoundState, RoundEvent>

/** The same seed deals the same board, so friends see the same one. */
export function startRound(seed: string): RoundState {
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

function withGroupsGathered(state: RoundState): RoundState {
  const cells = revealedGroups(state).reduce(
    (gathered, group, row) => gatherGroup(gathered, group, row),
    state.cells,
  )
  return { ...state, cells }
}

function judge(state: RoundState, { limitsMistakes, keepsWrongGuess }: Options): Result {
  const tiles = state.selected
  const match = largestMatch(tiles)
  const isOneAway = match === GROUP_SIZE - 1
  const kept = keepsWrongGuess ? tiles : []
  if (state.guesses.some((guess) => guess.every((tile) => tiles.includes(tile)))) {
    return { state: { ...state, selected: kept }, events: [{ type: 'repeated', tiles, isOneAway }] }
  }
  const isRight = match === GROUP_SIZE
  const isLost = !isRight && limitsMistakes && mistakesLeft(state) === 1
  const guesses = [...state.guesses, tiles]
  const selected = isRight || isLost ? [] : kept
  const judged = withGroupsGathered({ ...state, selected, guesses, isLost })
  const verdict: RoundEvent = isRight
    ? { type: 'found', group: groupOf(tiles[0] ?? 0) }
    : { type: 'wrong', tiles, isOneAway }
  const ending: RoundEvent[] = isOver(judged) ? [{ type: isLost ? 'lost' : 'won' }] : []
  return { state: judged, events: [{ type: 'checked' }, verdict, ...ending] }
}

function toggle(state: RoundState, tile: Tile, options: Options): Result {
  if (!openTiles(state).includes(tile)) return silently(state)
  if (state.selected.includes(tile)) {
    const selected = state.selected.filter((other) => other !== tile)
    return { state: { ...state, selected }, events: [{ type: 'deselected', tile }] }
  }
  if (state.selected.length === GROUP_SIZE) {
    return { state, events: [{ type: 'refused', tile }] }
  }
  const chosen = { ...state, selected: [...state.selected, tile] }
  const checksItself = chosen.selected.length === GROUP_SIZE && !options.needsSubmit
  const outcome = checksItself ? judge(chosen, options) : silently(chosen)
  return { ...outcome, events: [{ type: 'selected', tile }, ...outcome.events] }
}

function shuffle(state: RoundState): Result {
  const random = createRandom(state.random)
  const open = openTiles(state)
  const cells = [...state.cells.slice(0, TILE_COUNT - open.length), ...mixTiles(open, random)]
  return { state: { ...state, cells, random: random.state() }, events: [{ type: 'shuffled' }] }
}

function hint(state: RoundState): Result {
  const group = nextHintedGroup(state)
  if (group === undefined) return silently(state)
  const hints = state.hints.map((count, each) => (each === group ? count + 1 : count))
  return { state: { ...state, hints }, events: [{ type: 'hinted', group }] }
}

export function step(state: RoundState, action: Action, options: Options): Result {
  if (isOver(state)) return silently(state)
  switch (action.type) {
    case 'toggle':
      return toggle(state, action.tile, options)
    case 'mark': {
      const { tile, mark } = action
      if (!openTiles(state).includes(tile)) return silently(state)
      return { state: toggleMark(state, tile, mark), events: [{ type: 'marked', tile }] }
    }
    case 'submit':
      return state.selected.length === GROUP_SIZE ? judge(state, options) : silently(state)
    case 'clear':
      if (state.selected.length === 0) return silently(state)
      return { state: { ...state, selected: [] }, events: [{ type: 'cleared' }] }
    case 'shuffle':
      return shuffle(state)
    case 'hint':
      return hint(state)
  }
}
