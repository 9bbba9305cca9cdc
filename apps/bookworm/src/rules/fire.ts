import { BOTTOM_ROW, CELLS, columnOf, rowOf, SIZE } from './board.ts'
import type { Board, Path, Tile } from './board.ts'

/** A board with holes in it. */
export type Remains = readonly (Tile | undefined)[]

/** Burning cells, from the highest to the lowest. */
export function firesOn(board: Remains): number[] {
  return CELLS.filter((cell) => board[cell]?.kind === 'fire')
}

/** How many rows the lowest fire has left to fall: 0 ends the game. */
export function rowsToSpare(board: Remains): number {
  const lowest = firesOn(board).at(-1)
  return lowest === undefined ? Infinity : BOTTOM_ROW - rowOf(lowest)
}

export const douse = <T extends Pick<Tile, 'kind'>>(tile: T): T =>
  tile.kind === 'fire' ? { ...tile, kind: 'plain' } : tile

/** Takes `cells` away, and lets the tiles above them fall. */
function collapse(board: Remains, cells: Path): Remains {
  const fallen: (Tile | undefined)[] = CELLS.map(() => undefined)
  for (const cell of CELLS) {
    if (cells.includes(cell)) continue
    const gaps = cells.filter((gap) => gap > cell && columnOf(gap) === columnOf(cell))
    fallen[cell + gaps.length * SIZE] = board[cell]
  }
  return fallen
}

/**
 * What is left after a move: the word's tiles go, the rest fall, and then each fire consumes the
 * tile below it. Fire is no fuel, so a stack of burning tiles sinks together.
 */
export function settle(board: Board, path: Path): Remains {
  const fallen = collapse(board, path)
  const fuel = firesOn(fallen)
    .map((cell) => cell + SIZE)
    .filter((below) => fallen[below] !== undefined && fallen[below].kind !== 'fire')
  return collapse(fallen, fuel)
}

/** Whether playing `path` would bring a fire to the bottom row. A scramble's path is empty. */
export function isFatal(board: Board, path: Path): boolean {
  return rowsToSpare(settle(board, path)) === 0
}
