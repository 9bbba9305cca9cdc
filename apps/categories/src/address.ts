import type { IsoDate } from '@lexicade/engine-core/calendar'
import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink } from '@lexicade/engine-core/link'
import { puzzleLink, TRIAL_MARK } from './puzzle-link.ts'
import { isOver } from './rules/game.ts'
import { dailyPlace, keyOf, parsePlace, type Place } from './rules/place.ts'
import type { Progress } from './rules/progress.ts'
import { isOpenDate } from './rules/route.ts'
import { longDate } from './wording.ts'

/** With no date in it, a bookmark of today's puzzle gives tomorrow's tomorrow. */
const TODAY = '#daily'

/** The date that `#daily` meant when this tab last showed it, if that puzzle is still under way. */
function dateUnderWay({ games }: Progress): IsoDate | undefined {
  const date: unknown = history.state?.date
  const game = games[`daily=${date}`]
  return typeof date === 'string' && game && !isOver(game) ? date : undefined
}

/** The puzzle that a fragment names, if any. A fault in it is an `InputError`. */
export async function readAddress(
  fragment: string,
  progress: Progress,
  today: IsoDate,
): Promise<Place | undefined> {
  const puzzle = await decodeLink(puzzleLink, fragment)
  if (puzzle) return { mode: 'shared', puzzle, isTrial: fragment.endsWith(TRIAL_MARK) }
  const place = parsePlace(fragment, dateUnderWay(progress) ?? today)
  if (place?.mode === 'daily' && !isOpenDate(progress, place.date, today)) {
    throw new InputError(`That puzzle opens on ${longDate(place.date)}.`)
  }
  return place
}

/** Keeps the open puzzle in the address, so that a reload returns to it. */
export function writeAddress(place: Place, today: IsoDate): void {
  // A shared puzzle's link is there already, and the shell has yet to read a progress link.
  if (place.mode === 'shared' || location.hash.startsWith('#progress=')) return
  const isToday = place.mode === 'daily' && place.date === dailyPlace(today).date
  if (isToday) history.replaceState({ date: place.date }, '', TODAY)
  else history.replaceState(null, '', `#${keyOf(place)}`)
}

/** Opens the shared puzzle in this address in the maker, which finds its draft if there is one. */
export function makerPath(): string {
  return `maker/${location.hash.replace(TRIAL_MARK, '')}`
}
