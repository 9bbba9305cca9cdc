import { localDate } from '@lexicade/engine-core/calendar'
import { keepOffline } from '@lexicade/ui-kit/offline'
import { showProgress } from './show-progress.ts'

function refresh(): void {
  const today = localDate(new Date())
  for (const card of document.querySelectorAll<HTMLElement>('[data-game]'))
    showProgress(card, today)
}

refresh()
// The back/forward cache can restore this page without running the script again.
for (const type of ['pageshow', 'storage', 'visibilitychange']) addEventListener(type, refresh)
keepOffline('sw.js')
