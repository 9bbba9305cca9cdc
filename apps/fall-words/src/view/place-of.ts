import { dayNumber } from '@lexicade/engine-core/calendar'
import { LEVEL_INDEX, type ChapterId } from '../content/level-index.ts'
import { PLACES, type Place } from '../content/places.ts'
import type { Route } from '../routes.ts'

/** The daily goes round the places, one a day. */
const TOUR = Object.keys(PLACES) as Place[]

/** Whatever is in no chapter is lost post, and so is set where the story begins. */
export const placeOfChapter = (id: ChapterId = 'extras'): Place => (id === 'extras' ? 'slopes' : id)

export function placeOf(route: Route): Place {
  if (route.kind === 'replay') return placeOf(route.of)
  if (route.kind === 'daily') return TOUR[dayNumber(route.date) % TOUR.length] ?? 'slopes'
  return placeOfChapter(route.kind === 'level' ? LEVEL_INDEX[route.number - 1]?.chapter : undefined)
}
