import { dayNumber } from '@lexicade/engine-core/calendar'
import type { DailyRoute, LevelRoute } from '@lexicade/engine-core/route'
import { longDate } from '@lexicade/engine-core/wording'
import { WORDS } from './rules/rules.ts'

export type Route = LevelRoute | DailyRoute
export const titleOf = (route: Route): string =>
  (route.kind === 'level' ? `Level ${route.number}` : longDate(route.date)) +
  (route.play === 'replay' ? ' · Replay' : '')
export const wordAt = (route: Route): string =>
  WORDS[route.kind === 'level' ? route.number - 1 : dayNumber(route.date) % WORDS.length] ?? ''
