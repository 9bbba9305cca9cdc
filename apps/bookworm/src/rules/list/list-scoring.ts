import { spell, type Board, type Path, type TileKind } from '../board.ts'
import { bonusFor, GEMS, multiplierOf, pointsFor } from '../scoring.ts'

/** Each run of this many clean answers earns a gem, better than the last, and puts out every fire. */
const STREAK_STEP = 3

export const endsRun = (streak: number): boolean => streak > 0 && streak % STREAK_STEP === 0

/** An answer that needed a hint or a second try earns half. */
export function answerPoints(board: Board, path: Path, isClean: boolean): number {
  return (bonusFor(spell(board, path)) * multiplierOf(board, path)) / (isClean ? 1 : 2)
}

/** Any other word scores as usual, but never more than it would as a helped answer. */
export function snackPoints(board: Board, path: Path): number {
  return Math.min(pointsFor(board, path), answerPoints(board, path, false))
}

export function rewardsForStreak(streak: number): TileKind[] {
  if (!endsRun(streak)) return streak > 0 ? ['gold'] : []
  return GEMS.slice(0, streak / STREAK_STEP).slice(-1)
}
