import { isOnThisOrigin } from '@lexicade/ui-kit/directory'
import type { Card } from './cards.ts'
import { fill, find } from './dom.ts'
import { fetchSizes, isKept, keepSite, sum } from './offline-copy.ts'

const LABELS = {
  ready: 'Ready offline',
  missing: 'Not offline yet',
  downloading: 'Downloading…',
  unknown: 'Needs a connection',
  elsewhere: 'On another site',
}

const titlesOf = (cards: readonly Card[]): string =>
  new Intl.ListFormat('en-GB').format(cards.map(({ title }) => title))

function mark({ element }: Card, state: keyof typeof LABELS): void {
  element.dataset.offline = state
  fill(element, 'offline', LABELS[state])
}

/** Only the games that were built here are promised. A listed one is kept if it has a worker. */
function markKept(card: Card, isReady: boolean): void {
  if (isReady) mark(card, 'ready')
  else mark(card, card.isListed ? 'unknown' : 'missing')
}

function findObstacle(cards: readonly Card[]): string | undefined {
  if (!isSecureContext) {
    return 'Browsers keep a site offline only if its address starts with https://, and this one does not. The games work while you are connected.'
  }
  if (!('serviceWorker' in navigator)) {
    return 'This browser cannot keep a site offline. A private window or a school’s settings may be the cause.'
  }
  return cards.length === 0 ? 'Open each game once, and it keeps itself offline.' : undefined
}

/** Runs "Keep all games offline". Gives the function that checks again which games are ready. */
export function startKeepOffline(allCards: readonly Card[], portalUrl: string): () => void {
  const section = find('#offline')
  const button = find('button', section)
  const bar = find<HTMLProgressElement>('progress', section)
  const say = (text: string): void => fill(section, 'status', text)
  const cards = allCards.filter(({ url }) => isOnThisOrigin(url))
  for (const card of allCards) {
    if (cards.includes(card)) markKept(card, false)
    else mark(card, 'elsewhere')
  }
  let failure = ''

  function showObstacle(obstacle: string): void {
    say(obstacle)
    button.hidden = true
  }

  async function findMissing(): Promise<Card[]> {
    const kept = await Promise.all(cards.map(({ url }) => isKept(url)))
    return cards.filter((_, at) => !kept[at])
  }

  async function showState(): Promise<void> {
    const missing = await findMissing()
    if (!bar.hidden) return
    for (const card of cards) markKept(card, !missing.includes(card))
    button.hidden = missing.every(({ isListed }) => isListed)
    const unkept = allCards.filter((card) => missing.includes(card) || !cards.includes(card))
    const which = unkept.length > 0 ? `Every game but ${titlesOf(unkept)}` : 'Every game'
    const offer = 'A game is kept once you have opened it. Or download them all now.'
    say(button.hidden ? `${which} is on this device, and works offline.` : failure || offer)
  }

  async function keepAll(): Promise<void> {
    if (!bar.hidden) return
    Object.assign(bar, { hidden: false, value: 0 })
    const missing = await findMissing()
    const sizes = await Promise.all(missing.map(({ url }) => fetchSizes(url)))
    const totals = sizes.map((each) => sum(Object.values(each)))
    bar.max = sum(totals) || 1
    const failed = []
    // One at a time, so that a connection that drops leaves some games whole.
    for (const [at, card] of missing.entries()) {
      mark(card, 'downloading')
      say(`Downloading ${card.title}, ${at + 1} of ${missing.length}…`)
      const advance = (bytes: number): void => void (bar.value = sum(totals.slice(0, at)) + bytes)
      const isDone = await keepSite(card.url, sizes[at] ?? {}, advance)
      markKept(card, isDone)
      if (!isDone && !card.isListed) failed.push(card)
    }
    await keepSite(portalUrl, {}, () => {})
    failure =
      failed.length > 0
        ? `${titlesOf(failed)} could not be kept. Check your connection and free space, and try again.`
        : ''
    bar.hidden = true
    await showState()
  }

  const obstacle = findObstacle(cards)
  if (obstacle) return () => showObstacle(obstacle)
  const refuse = (): void =>
    showObstacle('This browser blocks storage for this site, so no game can be kept offline.')
  button.addEventListener('click', () => keepAll().catch(refuse))
  return () => void showState().catch(refuse)
}
