import { LEVEL_INDEX } from '../content/level-index.ts'
import type { Progress } from './progress.ts'

const CAMPAIGN = new Set(LEVEL_INDEX.flatMap(({ id, chapter }) => (chapter === 'extras' ? [] : id)))

/** The first release's levels, each of which delivered an exchange, by where they are now. */
const RELEASED = { campaign: 19, extras: 41 }

/**
 * How many of the story's exchanges these wins have delivered. Extras bring exchanges forward, by a
 * lead that shrinks as the campaign runs out, so only its last win ends the story. The lead is just
 * long enough that players of the first release keep all that they have read.
 */
export function countDelivered(won: Progress['won']): number {
  const campaign = won.filter(({ id }) => CAMPAIGN.has(id)).length
  const left = CAMPAIGN.size - campaign
  const longestLead = Math.floor((left * RELEASED.extras) / (CAMPAIGN.size - RELEASED.campaign))
  return campaign + Math.min(won.length - campaign, longestLead)
}

/** The place in the story of the exchange that this level's first win delivered, if it did. */
export function deliveredBy({ won }: Progress, levelId: string): number | undefined {
  const at = won.findIndex(({ id }) => id === levelId)
  if (at < 0) return undefined
  const before = countDelivered(won.slice(0, at))
  return countDelivered(won.slice(0, at + 1)) > before ? before : undefined
}
