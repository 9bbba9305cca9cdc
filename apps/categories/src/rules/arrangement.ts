import type { Random } from '@lexicade/engine-core/random'
import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import { groupOf, largestMatch, type Tile } from './round-state.ts'

function givesGroupAway(tiles: readonly Tile[]): boolean {
  if (tiles.length <= GROUP_SIZE) return false
  return tiles.some(
    (_, cell) =>
      cell % GROUP_SIZE === 0 && largestMatch(tiles.slice(cell, cell + GROUP_SIZE)) === GROUP_SIZE,
  )
}

/** A new order in which no row is a whole group, unless it is the last row left. */
export function mixTiles(tiles: readonly Tile[], random: Random): Tile[] {
  for (;;) {
    const mixed = random.shuffle(tiles)
    const hasMoved = mixed.some((tile, cell) => tile !== tiles[cell])
    if (hasMoved && !givesGroupAway(mixed)) return mixed
  }
}

/** Brings a group into a row. Only the tiles in its way move, into the cells that it leaves. */
export function gatherGroup(cells: readonly Tile[], group: number, row: number): Tile[] {
  const isInRow = (cell: number): boolean => Math.floor(cell / GROUP_SIZE) === row
  const arriving = cells.filter((tile, cell) => groupOf(tile) === group && !isInRow(cell))
  const leaving = cells.filter((tile, cell) => groupOf(tile) !== group && isInRow(cell))
  return cells.map(
    (tile) => arriving[leaving.indexOf(tile)] ?? leaving[arriving.indexOf(tile)] ?? tile,
  )
}
