import { BOTTOM_ROW, cellAt, CELLS, rowOf, type TileKind } from '../board.ts'
import { waysThrough } from '../fairness.ts'
import { highest } from '../highest.ts'
import { GEMS } from '../scoring.ts'
import type { Find } from '../search.ts'
import type { Twist } from './twists.ts'

/** A fire here that is left alone ends the game within five moves. */
const FIRST_FIRE_ROW = 1

/** A daily's special tiles before its first move, by cell. Its fire is where the most words pass. */
export function openingOf(twist: Twist, commonWords: readonly Find[]): Record<number, TileKind> {
  const fire = highest(
    CELLS.filter((cell) => rowOf(cell) === FIRST_FIRE_ROW),
    (cell) => [waysThrough(commonWords, cell)],
  )
  const gems = twist.hasTreasure ? GEMS.map((gem, at) => [cellAt(BOTTOM_ROW, 2 * at + 1), gem]) : []
  return Object.fromEntries([[fire, 'fire'], ...gems])
}
