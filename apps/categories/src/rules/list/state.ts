import { tallySchema, type Tally } from '@lexicade/classroom/tally'
import { randomStateSchema, type RandomState } from '@lexicade/engine-core/random'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { groupOf, type Tile } from '../round-state.ts'
import { allTiles, clueOn, CLUES, columnsOf, itemsByGroup, tilesIn, type Board } from './board.ts'

/** Progress through a word list. */
export interface ListState {
  readonly tally: Tally
  readonly board: Board
  /** From 1. The count grows when missed words need a board of their own. */
  readonly boardNumber: number
  readonly boardCount: number
  /** The tiles still in play, row by row. */
  readonly open: readonly Tile[]
  /** The groups or pairs that show as bars, from the top. */
  readonly found: readonly number[]
  readonly selected: readonly Tile[]
  /** The group of each hint on this board, in turn. A group's second hint is its answer. */
  readonly hints: readonly number[]
  /** Right guesses in a row, through every board. */
  readonly streak: number
  readonly random: RandomState
}

const counts = v.array(countSchema)
const pair = v.object({ item: countSchema, clue: v.picklist(CLUES) })
const stateSchema = v.object({
  tally: tallySchema,
  board: v.variant('kind', [
    v.object({ kind: v.literal('groups'), groups: v.pipe(v.array(counts), v.nonEmpty()) }),
    v.object({ kind: v.literal('pairs'), pairs: v.pipe(v.array(pair), v.nonEmpty()) }),
  ]),
  boardNumber: countSchema,
  boardCount: countSchema,
  open: counts,
  found: counts,
  selected: counts,
  hints: counts,
  streak: countSchema,
  random: randomStateSchema,
})

/** Whether a saved state can be played with these entries. */
export function isListState(saved: unknown, usable: ReadonlySet<number>): saved is ListState {
  if (!v.is(stateSchema, saved)) return false
  const { board, open, found, selected, tally } = saved
  const tiles = [...open, ...found.flatMap((group) => tilesIn(board, group))]
  return (
    [...itemsByGroup(board).flat(), ...tally.queue].every((item) => usable.has(item)) &&
    tiles.sort((first, second) => first - second).join() === allTiles(board).join() &&
    selected.length < columnsOf(board) &&
    selected.every((tile) => open.includes(tile))
  )
}

export const isFinished = ({ tally, open }: ListState): boolean =>
  tally.queue.length === 0 && open.length === 0

export const hintsFor = ({ hints }: ListState, group: number): number =>
  hints.filter((each) => each === group).length

/** The group of the latest hint that is still of use. */
export const hintedGroup = ({ hints, found }: ListState): number | undefined =>
  hints.filter((group) => !found.includes(group)).at(-1)

/** The tiles that hints point to: a pair's clue at first, and then every tile of the answer. */
export function markedTiles(state: ListState): Tile[] {
  const isClue = (tile: Tile): boolean => clueOn(state.board, tile) !== undefined
  return state.open.filter((tile) => hintsFor(state, groupOf(tile)) > (isClue(tile) ? 0 : 1))
}
