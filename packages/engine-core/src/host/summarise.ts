import { summariseDailies, type Summary } from '../summary-format.ts'
import type { Dailies } from './dailies.ts'
import type { GameDefinition, GameTypes } from './definition.ts'

/** Enough to hold today's, even after a player has crossed the date line. */
const LATEST_RESULTS = 3

export function summarise<T extends GameTypes>(
  definition: GameDefinition<T>,
  dailies: Dailies<T['result']>,
): Summary {
  const place = definition.summarise()
  const [resume, resumeAt] = typeof place === 'string' ? [place, ''] : (place ?? [])
  const results = dailies.results.value
  const dates = Object.keys(results).sort()
  const lines = dates
    .slice(-LATEST_RESULTS)
    .map((date) => [date, definition.describeResult?.(results[date]) ?? ''])
  const { date: today } = dailies.today.value
  return {
    resume,
    resumeAt,
    daily: summariseDailies(dates),
    results: Object.fromEntries(lines),
    started: dailies.isUnderWay(today) ? today : undefined,
  }
}
