import { localDate, type IsoDate } from '@lexicade/engine-core/calendar'
import { signal, type ReadonlySignal } from '@preact/signals'

/** Polling, unlike a timer set for midnight, survives sleep and a changed clock. */
const DATE_CHECK_MS = 15_000

export function watchToday(): ReadonlySignal<IsoDate> {
  const today = signal(localDate(new Date()))
  const check = (): void => void (today.value = localDate(new Date()))
  setInterval(check, DATE_CHECK_MS)
  document.addEventListener('visibilitychange', check)
  return today
}

export function watchMedia(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query)
  const matches = signal(media.matches)
  media.addEventListener('change', () => (matches.value = media.matches))
  return matches
}
