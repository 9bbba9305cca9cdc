import { isIsoDate, type IsoDate } from '@lexicade/engine-core/calendar'
import { InputError } from '@lexicade/engine-core/input-error'
import { seedRandom } from '@lexicade/engine-core/random'
import type { Puzzle } from '../content/puzzle.ts'
import { dailyNumber, dateOfDaily, LEVEL_COUNT } from '../content/schedule.ts'

/** Which puzzle is meant. A trial is a shared puzzle that its maker is testing. */
export type Place =
  | { readonly mode: 'level' | 'endless'; readonly number: number }
  | { readonly mode: 'daily'; readonly date: IsoDate }
  | { readonly mode: 'shared'; readonly puzzle: Puzzle; readonly isTrial: boolean }

export type DailyPlace = Extract<Place, { mode: 'daily' }>

const LAST_NUMBER = { level: LEVEL_COUNT, endless: 999_999 }

/** Dates before the first puzzle give that one. */
export function dailyPlace(date: IsoDate): DailyPlace {
  return { mode: 'daily', date: dateOfDaily(dailyNumber(date)) }
}

/** Names a puzzle in saves. After a `#`, it is also the address of any but a shared one. */
export function keyOf(place: Place): string {
  if (place.mode === 'daily') return `daily=${place.date}`
  if (place.mode !== 'shared') return `${place.mode}=${place.number}`
  const content = place.puzzle.groups.map(({ title, words }) => [title, words])
  const digest = seedRandom(JSON.stringify(content)).map((part) => Math.abs(part).toString(36))
  return `shared=${digest.join('')}`
}

/**
 * Reads `#daily`, `#daily=2026-12-25`, `#level=3` or `#endless=7`. Gives `undefined` for any other
 * kind of fragment, and throws an `InputError` for a puzzle that does not exist.
 */
export function parsePlace(fragment: string, today: IsoDate): Place | undefined {
  const [, mode, value] = /^#(daily|level|endless)(?:=([\w-]*)|$)/.exec(fragment) ?? []
  if (mode === 'daily') {
    if (value === undefined || isIsoDate(value)) return dailyPlace(value ?? today)
    throw new InputError(`“${value.slice(0, 20)}” is not a date such as 2026-12-01.`)
  }
  if (mode !== 'level' && mode !== 'endless') return undefined
  const number = Number(value ?? 1)
  if (Number.isInteger(number) && number >= 1 && number <= LAST_NUMBER[mode]) {
    return { mode, number }
  }
  throw new InputError(`There is no such puzzle: the numbers go from 1 to ${LAST_NUMBER[mode]}.`)
}
