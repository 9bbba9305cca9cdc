import { currentStreak, longestStreak, type IsoDate } from '@lexicade/engine-core/calendar'
import { MISTAKE_LIMIT } from './game.ts'
import { dailyPlace } from './place.ts'
import type { Progress, Score } from './progress.ts'

export const MOST_STARS = 3
const SLIPS_FOR_TWO_STARS = 3

export interface Statistics {
  played: number
  won: number
  perfect: number
  levelsWon: number
  streak: number
  bestStreak: number
  /** Wins by their number of mistakes. The last entry counts that many or more. */
  winsByMistakes: number[]
}

/** Each mistake or hint is a slip, and only a win without any earns every star. */
export function starsFor([outcome, mistakes, hints]: Score): number {
  const slips = mistakes + hints
  if (outcome === 'lost') return 0
  if (slips === 0) return MOST_STARS
  return slips <= SLIPS_FOR_TWO_STARS ? 2 : 1
}

/** Covers dailies and levels. A streak counts the dates finished, won or not, whenever played. */
export function statisticsOf({ dailies, levels }: Progress, today: IsoDate): Statistics {
  const scores = [...Object.values(dailies), ...Object.values(levels)]
  const wins = scores.filter(([outcome]) => outcome === 'won')
  const winsWith = (count: number): number =>
    wins.filter(([, mistakes]) => Math.min(mistakes, MISTAKE_LIMIT) === count).length
  return {
    played: scores.length,
    won: wins.length,
    perfect: wins.filter((score) => starsFor(score) === MOST_STARS).length,
    levelsWon: Object.values(levels).filter(([outcome]) => outcome === 'won').length,
    streak: currentStreak(Object.keys(dailies), dailyPlace(today).date),
    bestStreak: longestStreak(Object.keys(dailies)),
    winsByMistakes: Array.from({ length: MISTAKE_LIMIT + 1 }, (_, count) => winsWith(count)),
  }
}
