import { addDays, dayNumber, type IsoDate } from '@lexicade/engine-core/calendar'

export const LEVEL_COUNT = 60
export const FIRST_DAILY: IsoDate = '2026-12-01'
export const SHIPPED_DAYS = 365

const LEVELS_PER_SHARD = 10

/** Dailies after the shipped year are generated from this bank, so it must never change. */
export const BANK_PATH = 'puzzles/bank-1.json'

/** The number shown for a date's puzzle. Dates before the first give puzzle 1. */
export function dailyNumber(date: IsoDate): number {
  return Math.max(1, dayNumber(date) - dayNumber(FIRST_DAILY) + 1)
}

export function dateOfDaily(number: number): IsoDate {
  return addDays(FIRST_DAILY, number - 1)
}

export function levelShardPath(level: number): string {
  const first = level - ((level - 1) % LEVELS_PER_SHARD)
  return `puzzles/levels-${String(first).padStart(2, '0')}.json`
}

/** The one file that a date's puzzle needs: its month, or the bank once the shipped year is over. */
export function dailyShardPath(date: IsoDate): string {
  const number = dailyNumber(date)
  if (number > SHIPPED_DAYS) return BANK_PATH
  return `puzzles/daily-${dateOfDaily(number).slice(0, 'YYYY-MM'.length)}.json`
}
