import { addDays } from '@lexicade/engine-core/calendar'
import type { Dailies } from '@lexicade/engine-core/host'
import { decodeLink, encodeLink } from '@lexicade/engine-core/link'
import { seedRandom } from '@lexicade/engine-core/random'
import { parseNumber, PLAY_NAMES } from '@lexicade/engine-core/route'
import type { DailyRoute, LevelRoute, Play } from '@lexicade/engine-core/route'
import { formatDate, longDate } from '@lexicade/engine-core/wording'
import { puzzleLink, type Puzzle } from '@lexicade/word-data/puzzle'
import { dailyNumber, FIRST_DAILY, LEVEL_COUNT } from './content/schedule.ts'
import { nextEndlessNumber } from './rules/endless.ts'
import type { SeriesNumber } from './rules/generator/series.ts'
import type { Progress, Score } from './rules/progress.ts'
import { roundsFormat } from './save.ts'

const LAST_ENDLESS = 999_999
/** What each endless series is called in an address. */
const SERIES_NAMES = { 1: 'endless', 2: 'endless2' } as const

type EndlessRoute = { kind: 'endless'; series: SeriesNumber; number: number; play?: Play }
type NumberedRoute = LevelRoute | EndlessRoute

type OwnRoute =
  | EndlessRoute
  /** `draft` is the id of the draft that a test came from. */
  | { kind: 'shared'; puzzle: Puzzle; draft?: string; play?: Play }

export type Route = LevelRoute | DailyRoute | OwnRoute

export const draftIn = (fragment: string): string | undefined =>
  /[#&]draft=([\w-]+)/.exec(fragment)?.[1]

export async function parseRoute(fragment: string): Promise<Route | undefined> {
  const puzzle = await decodeLink(puzzleLink, fragment)
  if (puzzle) return { kind: 'shared', puzzle, draft: draftIn(fragment) }
  for (const series of [1, 2] as const) {
    const number = parseNumber(fragment, SERIES_NAMES[series], LAST_ENDLESS)
    if (number !== undefined) return { kind: 'endless', series, number }
  }
  return undefined
}

export const numberedFragment = (route: NumberedRoute): string =>
  `#${route.kind === 'level' ? route.kind : SERIES_NAMES[route.series]}=${route.number}`

export async function formatRoute(route: OwnRoute): Promise<string> {
  if (route.kind === 'endless') return numberedFragment(route)
  return (await encodeLink(puzzleLink, route.puzzle)) + (route.draft ? `&draft=${route.draft}` : '')
}

/** A shared puzzle is saved under a hash of its words. */
export function keyOf(route: Route): string | undefined {
  if (route.kind !== 'shared') return undefined
  const content = route.puzzle.groups.map(({ title, words }) => [title, words])
  const digest = seedRandom(JSON.stringify(content)).map((part) => Math.abs(part).toString(36))
  return `shared=${digest.join('')}`
}

export const nextEndless = (progress: Progress): EndlessRoute => ({
  kind: 'endless',
  series: 2,
  number: nextEndlessNumber(progress),
})

/** The first level that is not yet finished, or endless play after them all. */
export function nextLevel(progress: Progress): NumberedRoute {
  for (let number = 1; number <= LEVEL_COUNT; number++) {
    if (!progress.levels[number]) return { kind: 'level', number }
  }
  return nextEndless(progress)
}

/** The level or endless puzzle that was last played, or the one to come if that is over. */
export function resumeRoute(progress: Progress): NumberedRoute | undefined {
  for (const [key, state] of roundsFormat.read(progress)) {
    const [, name, digits] = /^(level|endless2?)=(\d+)$/.exec(key) ?? []
    if (!name || roundsFormat.reach(state) === 0) continue
    const [number, isOver] = [Number(digits), roundsFormat.isOver(state)]
    if (name === 'level') return isOver ? nextLevel(progress) : { kind: name, number }
    const series = name === SERIES_NAMES[1] ? 1 : 2
    return isOver ? nextEndless(progress) : { kind: 'endless', series, number }
  }
  return Object.keys(progress.levels).length > 0 ? nextLevel(progress) : undefined
}

export function homeRoute(progress: Progress, dailies: Dailies<Score>): Route {
  return progress.hasVisited && dailies.isDue.value ? dailies.today.value : nextLevel(progress)
}

/** The latest date that has no result: today's, or one that would mend a streak. */
function latestUnplayed({ today, results }: Dailies<Score>): Route | undefined {
  for (let { date } = today.value; date >= FIRST_DAILY; date = addDays(date, -1)) {
    if (!results.value[date])
      return date === today.value.date ? today.value : { kind: 'daily', date }
  }
  return undefined
}

/** Where to go from a finished puzzle. */
export function routeAfter(route: Route, progress: Progress, dailies: Dailies<Score>): Route {
  if (route.kind === 'endless') return nextEndless(progress)
  if (route.kind === 'daily') return latestUnplayed(dailies) ?? nextLevel(progress)
  if (route.kind === 'level' && route.number < LEVEL_COUNT) {
    return { kind: 'level', number: route.number + 1 }
  }
  return homeRoute(progress, dailies)
}

function puzzleName(route: Route): string {
  if (route.kind === 'daily') return `Daily #${dailyNumber(route.date)}, ${longDate(route.date)}`
  if (route.kind === 'shared') return route.play === 'test' ? PLAY_NAMES.test : 'Shared puzzle'
  if (route.kind === 'level') return `Level ${route.number}`
  return `Endless ${route.number}${route.series === 1 ? ' (first series)' : ''}`
}

export function titleOf(route: Route): string {
  return puzzleName(route) + (route.play === 'replay' ? ` · ${PLAY_NAMES.replay}` : '')
}

/** The title as two short pieces, one for each purple tile. */
export function badgeOf(route: Route): string[] {
  const [first = '', second = ''] =
    route.kind === 'daily'
      ? formatDate(route.date, { day: 'numeric', month: 'short' }).split(' ').reverse()
      : puzzleName(route).split(' ')
  return route.play === 'replay' ? [PLAY_NAMES.replay, `${first} ${second}`] : [first, second]
}
