import type { Progress, Score } from './progress.ts'
import { MISTAKE_LIMIT } from './round-state.ts'

export const MAX_STARS = 3
const SLIPS_FOR_TWO_STARS = 3

export interface Statistics {
  played: number
  won: number
  perfect: number
  levelsWon: number
  /** Wins by their number of mistakes. The last entry counts that many or more. */
  winsByMistakes: number[]
}

/** Each mistake or hint is a slip, and only a win without any earns every star. */
export function starsFor([outcome, mistakes, hints]: Score): number {
  const slips = mistakes + hints
  if (outcome === 'lost') return 0
  if (slips === 0) return MAX_STARS
  return slips <= SLIPS_FOR_TWO_STARS ? 2 : 1
}

/** Covers dailies and levels. */
export function statisticsOf({ dailies, levels }: Progress): Statistics {
  const scores = [...Object.values(dailies), ...Object.values(levels)]
  const wins = scores.filter(([outcome]) => outcome === 'won')
  const winsWith = (count: number): number =>
    wins.filter(([, mistakes]) => Math.min(mistakes, MISTAKE_LIMIT) === count).length
  return {
    played: scores.length,
    won: wins.length,
    perfect: wins.filter((score) => starsFor(score) === MAX_STARS).length,
    levelsWon: Object.values(levels).filter(([outcome]) => outcome === 'won').length,
    winsByMistakes: Array.from({ length: MISTAKE_LIMIT + 1 }, (_, count) => winsWith(count)),
  }
}
