import { startTally } from '@lexicade/classroom/tally'
import { createRandom, seedRandom, type Random } from '@lexicade/engine-core/random'
import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import { groupOf, type Tile } from '../round-state.ts'
import { allTiles, clueOn, columnsOf, type Board } from './board.ts'
import type { Planner } from './plan.ts'
import type { ListState } from './state.ts'

/** Terms stay on the left of a board of pairs, and their clues on the right. */
function inRows(board: Board, tiles: readonly Tile[]): Tile[] {
  if (board.kind === 'groups') return [...tiles]
  const clues = tiles.filter((tile) => clueOn(board, tile))
  const terms = tiles.filter((tile) => !clueOn(board, tile))
  return terms.flatMap((term, row) => [term, clues[row] ?? term])
}

/**
 * A new order that gives nothing away. No row is a whole group, unless it is the last. One pair may
 * share a row, or pupils would learn that a word never lies beside its clue.
 */
export function mixTiles(board: Board, tiles: readonly Tile[], random: Random): Tile[] {
  const columns = columnsOf(board)
  const rows = tiles.length / columns
  const isFree = rows <= (board.kind === 'pairs' ? 2 : 1)
  const allowed = board.kind === 'pairs' ? 1 : 0
  for (;;) {
    const mixed = inRows(board, random.shuffle(tiles))
    const wholeRows = Array.from({ length: rows }, (_, row) =>
      mixed.slice(row * columns, (row + 1) * columns).map(groupOf),
    ).filter((groups) => new Set(groups).size === 1)
    if (isFree || wholeRows.length <= allowed) return mixed
  }
}

/** Takes a group off the top row. Only the tiles in its way move, into the cells that it leaves. */
export function withoutGroup({ board, open }: ListState, group: number): Tile[] {
  const columns = columnsOf(board)
  const displaced = open.slice(0, columns).filter((tile) => groupOf(tile) !== group)
  const rest = open.slice(columns)
  const leaving = rest.filter((tile) => groupOf(tile) === group)
  // Sorted alike, so that a term takes the place of a term.
  const byPlace = (first: Tile, second: Tile): number =>
    (first % GROUP_SIZE) - (second % GROUP_SIZE)
  displaced.sort(byPlace)
  leaving.sort(byPlace)
  return rest.map((tile) => displaced[leaving.indexOf(tile)] ?? tile)
}

type Carried = Pick<ListState, 'tally' | 'boardNumber' | 'streak' | 'random'>

/** The first of the boards that the entries still to do need. */
export function dealNext(planner: Planner, before: Carried): ListState {
  const { tally, boardNumber, streak } = before
  const random = createRandom(before.random)
  const met = new Set(tally.results.map(({ item }) => item))
  const boards = planner.plan(tally.queue, met, random)
  const board = boards[0] as Board
  return {
    tally,
    board,
    boardNumber: boardNumber + 1,
    boardCount: boardNumber + boards.length,
    open: mixTiles(board, allTiles(board), random),
    found: [],
    selected: [],
    hints: [],
    streak,
    random: random.state(),
  }
}

/** `items` holds at least one of the planner's usable entries. */
export function startList(planner: Planner, items: readonly number[], seed: string): ListState {
  const tally = startTally(items)
  return dealNext(planner, { tally, boardNumber: 0, streak: 0, random: seedRandom(seed) })
}
