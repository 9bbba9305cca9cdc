import type { IsoDate } from '../calendar.ts'
import { InputError } from '../input-error.ts'
import { longDate } from '../wording.ts'
import { dailyKey, type Dailies } from './dailies.ts'
import type { GameDefinition, GameTypes } from './definition.ts'
import { isDaily, isLevel, parseDate, parseNumber, splitPlay } from './route.ts'
import type { DailyRoute, LevelRoute } from './route.ts'

/** Turns fragments into routes and back: levels and dailies for every game, and then its own. */
export interface Address<T extends GameTypes> {
  /** `askedOn` is the date that `#daily` meant when this history entry last showed it. */
  parse(fragment: string, askedOn?: IsoDate): Promise<T['route'] | undefined>
  /** Without the suffix for its kind of play. */
  format(route: T['route']): Promise<string>
}

export function createAddress<T extends GameTypes>(
  definition: GameDefinition<T>,
  dailies: Dailies<T['result']>,
): Address<T> {
  function parseDaily(fragment: string, askedOn?: IsoDate): DailyRoute | undefined {
    const date = parseDate(fragment)
    if (!date) return undefined
    if (!definition.firstDaily) throw new InputError('This game has no daily puzzle.')
    const today = dailies.today.peek()
    // A tab that was left open overnight reloads to the new daily, unless the old is under way.
    if (askedOn) return dailies.isUnderWay(askedOn) ? { ...today, date: askedOn } : today
    if (date === 'today') return today
    if (!dailies.isOpen(date)) throw new InputError(`That puzzle opens on ${longDate(date)}.`)
    return { kind: 'daily', date: date < dailies.first ? dailies.first : date }
  }

  function parseLevel(fragment: string): LevelRoute | undefined {
    const number = parseNumber(fragment, 'level', definition.levelCount ?? 0)
    return number === undefined ? undefined : { kind: 'level', number }
  }

  return {
    async parse(whole, askedOn) {
      const [fragment, play] = splitPlay(whole)
      const route =
        (await definition.parseRoute?.(fragment, dailies)) ??
        parseLevel(fragment) ??
        parseDaily(fragment, askedOn)
      // Only a maker's own work can be tested.
      if (!route || (play === 'test' && (isLevel(route) || isDaily(route)))) return route
      return { ...route, play }
    },
    async format(route) {
      if (isLevel(route)) return `#level=${route.number}`
      if (!isDaily(route)) {
        const own = route as Exclude<T['route'], LevelRoute | DailyRoute>
        return definition.formatRoute?.(own) ?? `#${route.kind}`
      }
      const isStillToday = route.isToday && route.date === dailies.today.peek().date
      return isStillToday ? '#daily' : `#${dailyKey(route.date)}`
    },
  }
}
