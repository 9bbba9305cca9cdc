import { replaced } from '@lexicade/engine-core/arrays'
import { TILES, type RoundState, type Tile } from './round-state.ts'

/** A player's note on a tile. It has no effect on the rules. */
export type Mark = 1 | 2 | 3 | 4

export const MARKS: readonly Mark[] = [1, 2, 3, 4]

export const markOf = ({ marks }: RoundState, tile: Tile): Mark | undefined =>
  marks?.[tile] || undefined

/** Puts a mark on a tile, or takes it off a tile that has it. */
export function toggleMark(state: RoundState, tile: Tile, mark: Mark): RoundState {
  const marks = state.marks ?? TILES.map(() => 0 as const)
  return { ...state, marks: replaced(marks, tile, marks[tile] === mark ? 0 : mark) }
}
