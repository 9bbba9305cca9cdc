import { addDays, dayNumber, type IsoDate } from '@lexicade/engine-core/calendar'

export const LEVEL_COUNT = 60
export const FIRST_DAILY: IsoDate = '2026-12-01'
/** Dailies are shipped as files up to Sunday 2 January 2028. */
export const SHIPPED_DAYS = 398

const LEVELS_PER_SHARD = 10

/** The first endless series is generated from this bank, so it must never change. */
export const FIRST_BANK_PATH = 'puzzles/bank-1.json'
/** Nor may this larger one, which gives the second endless series and the dailies after the shipped ones. */
export const BANK_PATH = 'puzzles/bank-2.json'

/** The number shown for a date's puzzle. Dates before the first give puzzle 1. */
export function dailyNumber(date: IsoDate): number {
  return Math.max(1, dayNumber(date) - dayNumber(FIRST_DAILY) + 1)
}

export function dateOfDaily(number: number): IsoDate {
  return addDays(FIRST_DAILY, number - 1)
}

/** From 0 for Monday to 6 for Sunday. Daily 1 is a Tuesday. */
export function weekdayOfDaily(number: number): number {
  return number % 7
}

export function levelShardPath(level: number): string {
  const first = level - ((level - 1) % LEVELS_PER_SHARD)
  return `puzzles/levels-${String(first).padStart(2, '0')}.json`
}

/** The one file that a date's puzzle needs: its month, or the bank after the last shipped daily. */
export function dailyShardPath(date: IsoDate): string {
  const number = dailyNumber(date)
  if (number > SHIPPED_DAYS) return BANK_PATH
  return `puzzles/daily-${dateOfDaily(number).slice(0, 'YYYY-MM'.length)}.json`
}
