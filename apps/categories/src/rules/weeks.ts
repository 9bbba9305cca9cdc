import { addDays, type IsoDate } from '@lexicade/engine-core/calendar'
import { mondayOf, WEEK_DAYS } from '@lexicade/engine-core/weeks'
import type { Progress } from './progress.ts'
import { MAX_STARS, starsFor } from './statistics.ts'

type Results = Progress['dailies']

export const MAX_WEEK_STARS = WEEK_DAYS * MAX_STARS

function starsInWeek(results: Results, monday: IsoDate): number {
  const scores = Array.from({ length: WEEK_DAYS }, (_, day) => results[addDays(monday, day)])
  return scores.reduce((sum, score) => sum + (score ? starsFor(score) : 0), 0)
}

/** Every daily from Monday to Sunday has all of its stars. */
export const isInPerfectWeek = (results: Results, date: IsoDate): boolean =>
  starsInWeek(results, mondayOf(date)) === MAX_WEEK_STARS

export function countPerfectWeeks(results: Results): number {
  const mondays = new Set(Object.keys(results).map(mondayOf))
  return [...mondays].filter((monday) => starsInWeek(results, monday) === MAX_WEEK_STARS).length
}

/** The stars of each of the last `count` weeks, ending with today's. */
export function recentWeeks(
  results: Results,
  today: IsoDate,
  count: number,
): { monday: IsoDate; stars: number }[] {
  return Array.from({ length: count }, (_, week) => {
    const monday = addDays(mondayOf(today), (week + 1 - count) * WEEK_DAYS)
    return { monday, stars: starsInWeek(results, monday) }
  })
}
