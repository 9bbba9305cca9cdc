import type { IsoDate } from '@lexicade/engine-core/calendar'
import { LEVEL_COUNT } from '../content/schedule.ts'
import { dailyPlace, keyOf, type Place } from './place.ts'
import type { Progress } from './progress.ts'

export function isDailyDone(progress: Progress, date: IsoDate): boolean {
  return dailyPlace(date).date in progress.dailies
}

export function nextEndless(progress: Progress): Place {
  return { mode: 'endless', number: progress.endless + 1 }
}

/** The first level that is not yet won, or endless play after them all. */
export function nextLevel(progress: Progress): Place {
  for (let number = 1; number <= LEVEL_COUNT; number++) {
    if (progress.levels[number]?.[0] !== 'won') return { mode: 'level', number }
  }
  return nextEndless(progress)
}

/** Where a visit begins when its address names no puzzle. */
export function openingPlace(progress: Progress, today: IsoDate): Place {
  return progress.hasVisited && !isDailyDone(progress, today)
    ? dailyPlace(today)
    : nextLevel(progress)
}

/** Where to go from a finished puzzle. */
export function placeAfter(place: Place, progress: Progress, today: IsoDate): Place {
  if (place.mode === 'endless') return nextEndless(progress)
  if (place.mode === 'level' && place.number < LEVEL_COUNT) {
    return { mode: 'level', number: place.number + 1 }
  }
  return openingPlace(progress, today)
}

/** Future dates stay shut, except one that was begun before the clock or time zone went back. */
export function isOpenDate(progress: Progress, date: IsoDate, today: IsoDate): boolean {
  const isBegun = keyOf(dailyPlace(date)) in progress.games || isDailyDone(progress, date)
  return date <= dailyPlace(today).date || isBegun
}
