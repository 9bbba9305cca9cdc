import type { IsoDate } from '../calendar.ts'
import type { Step } from '../session.ts'
import type { Store } from '../store.ts'
import type { Dailies } from './dailies.ts'
import type { RoundsFormat } from './rounds.ts'
import type { DailyRoute, LevelRoute, Route } from './route.ts'

/** A game names its types once, and the definition, host and round all take them from there. */
export interface GameTypes {
  route: Route
  /** What a route loads: a puzzle, a level, a lesson. */
  content: unknown
  /** A round's progress, as JSON. */
  state: unknown
  action: unknown
  event: unknown
  result: unknown
  /** The data of the save that holds the rounds. A game with dailies has `dailies` in it. */
  save: object
}

type Later<T> = T | Promise<T>

/** All that is particular to a game's middle layer. `createGameHost` does the rest. */
export interface GameDefinition<T extends GameTypes> {
  /** With this, the host reads and writes `#level=N`. */
  levelCount?: number
  /** With this, the host reads and writes `#daily` and `#daily=DATE`, and keeps their results. */
  firstDaily?: IsoDate
  /** Reads the game's own fragments. A fault in one is an `InputError`. */
  parseRoute?(fragment: string, dailies: Dailies<T['result']>): Later<T['route'] | undefined>
  formatRoute?(route: Exclude<T['route'], LevelRoute | DailyRoute>): Later<string>
  /** What the plain address opens. */
  homeRoute(dailies: Dailies<T['result']>): T['route']
  /** `lastKey` is that of the round which this history entry showed before a reload or Back. */
  load(route: T['route'], lastKey: string | undefined): Later<T['content']>
  /** Names a round in the save. By default, and for every daily, its address does. */
  keyOf?(route: T['route'], content: T['content']): string | undefined

  /** `finished` is the round that this one follows, on the same content. */
  start(content: T['content'], key: string, finished?: T['state']): T['state']
  /** Mends a saved round that no longer fits its content, or gives `undefined` to drop it. */
  resume?(saved: T['state'], content: T['content']): T['state'] | undefined
  rules(content: T['content']): Step<T['state'], T['action'], T['event']>
  /** `undefined` until the round is over. */
  resultOf(state: T['state'], content: T['content']): T['result'] | undefined
  /** A finished round begins again when it is next opened: the game keeps the best of many tries. */
  isRepeatable?(route: T['route']): boolean

  save: Store<T['save']>
  rounds: RoundsFormat<T['save'], T['state']>
  /** Another save and its format, for a kind of round that is kept apart from the rest. */
  savedIn?(
    route: T['route'],
  ): { save: Store<object>; rounds: RoundsFormat<object, T['state']> } | undefined
  /** A store for a round that is not one of the saved rounds. */
  storeOf?(route: T['route'], content: T['content']): Store<T['state']> | undefined
  /** Keeps the game's own records, after each move of a first play. */
  record?(data: T['save'], route: T['route'], state: T['state']): T['save']
  /** Whether those records hold a result for a route, whose round may have been evicted. */
  hasResult?(route: T['route']): boolean
  /**
   * Where the player left off, for the portal's Continue. Give the fragment too, unless the plain
   * address opens that very place. It runs again when a signal in it changes.
   */
  summarise(): string | [name: string, fragment: string] | undefined
  /** A few words on a daily's result, for the portal and the day's share text. */
  describeResult?(result: T['result']): string
}
