export const SIZE = 7
export const CELL_COUNT = SIZE * SIZE
export const BOTTOM_ROW = SIZE - 1

export const TILE_KINDS = ['plain', 'fire', 'gold', 'emerald', 'sapphire', 'diamond'] as const
export type TileKind = (typeof TILE_KINDS)[number]

export interface Tile {
  /** Stays with a tile as it falls, so that a view can follow it. */
  id: number
  /** `A` to `Z`. A `Q` spells "QU". */
  letter: string
  kind: TileKind
}

/** Row by row, from the top left. An index into it is a cell. */
export type Board = readonly Tile[]

/** Cells in the order that they are spelled. */
export type Path = readonly number[]

export const CELLS: Path = Array.from({ length: CELL_COUNT }, (_, cell) => cell)

export const rowOf = (cell: number): number => Math.floor(cell / SIZE)
export const columnOf = (cell: number): number => cell % SIZE
export const cellAt = (row: number, column: number): number => row * SIZE + column

export function areNeighbours(one: number, other: number): boolean {
  const rows = Math.abs(rowOf(one) - rowOf(other))
  const columns = Math.abs(columnOf(one) - columnOf(other))
  return Math.max(rows, columns) === 1
}

const NEIGHBOURS = CELLS.map((cell) => CELLS.filter((other) => areNeighbours(cell, other)))

export const neighboursOf = (cell: number): Path => NEIGHBOURS[cell] ?? []

export function tileAt(board: Board, cell: number): Tile {
  const tile = board[cell]
  if (!tile) throw new RangeError(`The board has no cell ${cell}.`)
  return tile
}

export const lettersOf = (board: Board): string => board.map((tile) => tile.letter).join('')

/** A letter as it is printed on its tile. */
export const faceOf = (letter: string): string => (letter === 'Q' ? 'Qu' : letter)

export function spell(board: Board, path: Path): string {
  let word = ''
  for (const cell of path) {
    const { letter } = tileAt(board, cell)
    word += letter === 'Q' ? 'QU' : letter
  }
  return word
}

/** Whether each cell is on the board, is used once, and touches the one before it. */
export function isChain(path: Path): boolean {
  return path.every((cell, index) => {
    const previous = path[index - 1]
    const isJoined = previous === undefined || areNeighbours(previous, cell)
    return isJoined && CELLS.includes(cell) && path.indexOf(cell) === index
  })
}
