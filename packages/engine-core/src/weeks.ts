import { addDays, dayNumber, type IsoDate } from './calendar.ts'

export const WEEK_DAYS = 7
/** Day 0, the first of January 1970, was a Thursday. */
const THURSDAY = 3

/** From 0 for Monday. */
export function weekdayOf(date: IsoDate): number {
  const day = dayNumber(date) + THURSDAY
  return day - Math.floor(day / WEEK_DAYS) * WEEK_DAYS
}

/** The day on which a date's week begins. */
export function mondayOf(date: IsoDate): IsoDate {
  return addDays(date, -weekdayOf(date))
}
