import { readSummary, type Summary } from '@lexicade/engine-core/summary'
import { isOnThisOrigin } from '@lexicade/ui-kit/directory'
import { fill, find } from './dom.ts'

export interface Card {
  id: string
  title: string
  /** The game's plain address. */
  url: string
  /** It was built elsewhere, so it may have no way to work offline. */
  isListed: boolean
  element: HTMLElement
}

export function findCards(): Card[] {
  return Array.from(document.querySelectorAll<HTMLElement>('[data-game]'), (element) => ({
    id: element.dataset.game ?? '',
    title: find('h2', element).textContent,
    url: find<HTMLAnchorElement>('a', element).href,
    isListed: 'listed' in element.dataset,
    element,
  }))
}

/** A game on another origin has storage of its own, which cannot be seen from here. */
export const summaryOf = ({ id, url }: Pick<Card, 'id' | 'url'>): Summary =>
  isOnThisOrigin(url) ? readSummary(id) : {}

export function showContinue(card: Card): void {
  const { resume, resumeAt } = summaryOf(card)
  // An older summary does not say where its place is, so the button cannot promise it.
  const canContinue = resume !== undefined && resumeAt !== undefined
  fill(card.element, 'play', canContinue ? 'Continue' : 'Play')
  fill(card.element, 'resume', canContinue ? resume : '')
  const link = find<HTMLAnchorElement>('a', card.element)
  link.href = card.url
  if (canContinue && resumeAt) link.hash = resumeAt
}
