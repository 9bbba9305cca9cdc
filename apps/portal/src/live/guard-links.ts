import { isOnThisOrigin } from '@lexicade/ui-kit/directory'
import type { Card } from './cards.ts'
import { showNotice } from './notice.ts'

function explain(card: Card | undefined, isHere: boolean): string {
  const name = card?.title ?? 'That page'
  if (!isHere)
    return `${name} is on another site. It opens offline only if you have played it before.`
  return `${name} is not on this device${card?.isListed ? '' : ' yet'}. Open it when you are online.`
}

/** With no connection, explains a link that may lead nowhere instead of following it. */
export function guardLinks(cards: readonly Card[]): void {
  addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a')
    if (navigator.onLine || !link || link.download) return
    const card = cards.find(({ url }) => link.href.split('#')[0] === url)
    const isHere = isOnThisOrigin(link.href)
    // The portal's worker has a page for whatever it lacks.
    const hasAnswer = isHere && Boolean(navigator.serviceWorker?.controller)
    if (card ? card.element.dataset.offline === 'ready' : hasAnswer) return
    event.preventDefault()
    showNotice({
      title: 'There is no connection',
      message: explain(card, isHere),
      // A host on this very machine still answers, and another site may have kept itself.
      action: { label: 'Try anyway', run: () => location.assign(link.href) },
    })
  })
}
