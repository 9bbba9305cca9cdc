import { readDirectory } from '@lexicade/ui-kit/directory'
import { keepOffline } from '@lexicade/ui-kit/offline'
import { findCards, showContinue, summaryOf } from './live/cards.ts'
import { find } from './live/dom.ts'
import { guardLinks } from './live/guard-links.ts'
import { startKeepOffline } from './live/keep-offline.ts'
import { startMoveProgress } from './live/move-progress.ts'
import { startToday } from './live/today.ts'

const top = new URL('./', location.href).href
const directory = readDirectory(SITE.id, top) ?? { name: SITE.title, portal: top, games: [] }
const cards = findCards()
const today = document.querySelector<HTMLElement>('.today')
const showToday = today ? startToday(today, directory) : () => {}
const showOffline = startKeepOffline(cards, top)

function refresh(): void {
  const hasPlayed = cards.some((card) => Object.keys(summaryOf(card)).length > 0)
  if (today && hasPlayed && !('returning' in document.body.dataset)) {
    document.body.dataset.returning = ''
    find('main').prepend(today)
  }
  cards.forEach(showContinue)
  showToday()
  showOffline()
}

refresh()
// The back/forward cache can restore this page without running the script again.
for (const type of ['pageshow', 'storage', 'visibilitychange', 'offline']) {
  addEventListener(type, refresh)
}
// Unlike a timer set for midnight, this survives sleep and a changed clock.
setInterval(showToday, 1000)
find('.tools').hidden = false
startMoveProgress(directory, refresh)
guardLinks(cards)
keepOffline('sw.js')
