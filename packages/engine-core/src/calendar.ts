import * as v from 'valibot'

/** A calendar date as `YYYY-MM-DD`. It has no time or zone, so travel cannot shift it. */
export type IsoDate = string

const DAY_MS = 86_400_000

/** The date on the player's own calendar at `moment`. */
export function localDate(moment: Date): IsoDate {
  return dateOfDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS)
}

/** Days since 1970-01-01. */
export function dayNumber(date: IsoDate): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS
}

export function dateOfDay(day: number): IsoDate {
  return new Date(day * DAY_MS).toISOString().slice(0, 10)
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return dateOfDay(dayNumber(date) + days)
}

export function isIsoDate(text: string): boolean {
  const day = dayNumber(text)
  return /^\d{4}-\d\d-\d\d$/.test(text) && Number.isInteger(day) && dateOfDay(day) === text
}

export const isoDateSchema: v.GenericSchema<IsoDate> = v.pipe(
  v.string(),
  v.check(isIsoDate, 'Expected a date such as 2026-12-01.'),
)

/**
 * The run of finished days that is still alive today. An unfinished today does not end it, and a
 * finished tomorrow counts, because a player who flies west may have seen it already.
 */
export function currentStreak(finished: Iterable<IsoDate>, today: IsoDate): number {
  const days = new Set(Array.from(finished, dayNumber))
  const now = dayNumber(today)
  const last = [now + 1, now, now - 1].find((day) => days.has(day))
  return last === undefined ? 0 : runEndingAt(days, last)
}

export function longestStreak(finished: Iterable<IsoDate>): number {
  const days = new Set(Array.from(finished, dayNumber))
  const ends = [...days].filter((day) => !days.has(day + 1))
  return Math.max(0, ...ends.map((day) => runEndingAt(days, day)))
}

function runEndingAt(days: ReadonlySet<number>, last: number): number {
  let length = 0
  while (days.has(last - length)) length++
  return length
}
