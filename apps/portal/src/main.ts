import { localDate } from '@lexicade/engine-core/calendar'
import { keepOffline } from '@lexicade/ui-kit/offline'
import { showProgress } from './show-progress.ts'

function refresh(): void {
  const today = localDate(new Date())
  for (const card of document.querySelectorAll<HTMLElement>('[data-game]'))
    showProgress(card, today)
}

refresh()
// Coming back from a game may restore this page without running it again.
for (const type of ['pageshow', 'storage', 'visibilitychange']) addEventListener(type, refresh)
keepOffline('sw.js')
