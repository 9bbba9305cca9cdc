import { computed, type ReadonlySignal } from '@preact/signals'
import { currentStreak, longestStreak, type IsoDate } from '../calendar.ts'
import type { DailyRoute } from './route.ts'

/** A game's dailies. A streak counts the dates finished, won or lost, whenever they were played. */
export interface Dailies<Result> {
  /** Where the archive begins. Earlier dates give this one. */
  readonly first: IsoDate
  readonly today: ReadonlySignal<DailyRoute>
  /** The first result of each finished date. */
  readonly results: ReadonlySignal<Readonly<Record<IsoDate, Result>>>
  /** Today's is not finished yet. */
  readonly isDue: ReadonlySignal<boolean>
  readonly streak: ReadonlySignal<number>
  readonly bestStreak: ReadonlySignal<number>
  isUnderWay(date: IsoDate): boolean
  /** Future dates are shut, except one that was opened by a challenge, or before the clock went back. */
  isOpen(date: IsoDate): boolean
}

interface DailiesSource<Result> extends Pick<Dailies<Result>, 'first' | 'results' | 'isUnderWay'> {
  isSaved(date: IsoDate): boolean
}

export const dailyKey = (date: IsoDate): string => `daily=${date}`

export function createDailies<Result>(
  { first, results, isUnderWay, isSaved }: DailiesSource<Result>,
  clock: ReadonlySignal<IsoDate>,
): Dailies<Result> {
  const today = computed(() => (clock.value < first ? first : clock.value))
  return {
    first,
    results,
    isUnderWay,
    today: computed(() => ({ kind: 'daily', date: today.value, isToday: true })),
    isDue: computed(() => !(today.value in results.value)),
    streak: computed(() => currentStreak(Object.keys(results.value), today.value)),
    bestStreak: computed(() => longestStreak(Object.keys(results.value))),
    isOpen: (date) => date <= today.value || date in results.value || isSaved(date),
  }
}
