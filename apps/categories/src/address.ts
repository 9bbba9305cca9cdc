import type { IsoDate } from '@lexicade/engine-core/calendar'
import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink } from '@lexicade/engine-core/link'
import { puzzleLink, TRIAL_MARK } from './puzzle-link.ts'
import { isOver } from './rules/game.ts'
import { dailyPlace, keyOf, parsePlace, type Place } from './rules/place.ts'
import type { Progress } from './rules/progress.ts'
import { isOpenDate } from './rules/route.ts'
import { longDate } from './wording.ts'

/** The puzzle that a fragment names, if any. A fault in it is an `InputError`. */
export async function readAddress(
  fragment: string,
  progress: Progress,
  today: IsoDate,
): Promise<Place | undefined> {
  const puzzle = await decodeLink(puzzleLink, fragment)
  if (puzzle) return { mode: 'shared', puzzle, isTrial: fragment.endsWith(TRIAL_MARK) }
  const place = parsePlace(fragment, today)
  if (place?.mode === 'daily' && !isOpenDate(progress, place.date, today)) {
    throw new InputError(`That puzzle opens on ${longDate(place.date)}.`)
  }
  return place
}

/**
 * Keeps the open puzzle in the tab's history, where a reload finds it. In the address it would
 * turn a bookmark of the game into a bookmark of one day's puzzle.
 */
export function pinPlace(place: Place, fragment: string, today: IsoDate): void {
  const wasToday = place.mode === 'daily' && place.date === dailyPlace(today).date
  const pin = { fragment: `#${keyOf(place)}`, wasToday }
  history.replaceState(pin, '', location.pathname + location.search + fragment)
}

/** The puzzle to return to after a reload. A day's puzzle that is not under way gives way to today's. */
export function pinnedPlace(progress: Progress, today: IsoDate): Place | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const pin: { fragment?: string; wasToday?: boolean } | null = history.state
  if (!pin?.fragment || navigation?.type === 'navigate') return undefined
  const place = parsePlace(pin.fragment, today)
  if (!place || !pin.wasToday) return place
  const game = progress.games[keyOf(place)]
  return game && !isOver(game) ? place : dailyPlace(today)
}
