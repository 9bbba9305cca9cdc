import { isIsoDate, type IsoDate } from '../calendar.ts'
import { InputError } from '../input-error.ts'

/** A replay repeats a round that has its result. A test is a maker's try of their own work. */
export type Play = 'first' | 'replay' | 'test'

/** Says what to play. The address always holds the route in play. */
export interface Route {
  kind: string
  /** `first` by default. */
  play?: Play
}

export interface LevelRoute extends Route {
  kind: 'level'
  /** From 1. */
  number: number
}

export interface DailyRoute extends Route {
  kind: 'daily'
  date: IsoDate
  /** It was asked for as today's, so its address is `#daily` until midnight. */
  isToday?: boolean
}

/** What each kind of play adds to the end of an address, and of a saved round's key. */
export const PLAY_SUFFIX: Readonly<Record<Play, string>> = {
  first: '',
  replay: '&replay',
  test: '&trial',
}

export const PLAY_NAMES = { replay: 'Replay', test: 'Test play' } as const

export const isLevel = (route: Route): route is LevelRoute => route.kind === 'level'
export const isDaily = (route: Route): route is DailyRoute => route.kind === 'daily'

/** Splits the kind of play off a fragment or a key. */
export function splitPlay(text: string): [rest: string, play: Play] {
  const play = (['replay', 'test'] as const).find((each) => text.endsWith(PLAY_SUFFIX[each]))
  return play ? [text.slice(0, -PLAY_SUFFIX[play].length), play] : [text, 'first']
}

/** `null` for a fragment of another kind, and `undefined` for one with no `=`. */
function valueOf(fragment: string, kind: string): string | undefined | null {
  const match = new RegExp(`^#${kind}(?:=([\\w-]*)|$)`).exec(fragment)
  return match && match[1]
}

/** The N of `#<kind>=N`, if the fragment is of that kind. Past `last` it throws an `InputError`. */
export function parseNumber(fragment: string, kind: string, last: number): number | undefined {
  const value = valueOf(fragment, kind)
  if (value === null) return undefined
  const number = Number(value ?? 1)
  if (Number.isInteger(number) && number >= 1 && number <= last) return number
  throw new InputError(
    last === 0
      ? `This game has no numbered ${kind}s.`
      : `There is no such puzzle: the numbers go from 1 to ${last}.`,
  )
}

/** The date of `#daily=DATE`, or `today` for `#daily`. A wrong date is an `InputError`. */
export function parseDate(fragment: string): IsoDate | 'today' | undefined {
  const value = valueOf(fragment, 'daily')
  if (value === null) return undefined
  if (value === undefined || isIsoDate(value)) return value ?? 'today'
  throw new InputError(`“${value.slice(0, 20)}” is not a date such as 2026-12-01.`)
}
