import fc from 'fast-check'
import { expect, it } from 'vitest'
import { LEVEL_INDEX } from '../content/level-index.ts'
import { EXCHANGES } from '../content/story/story.ts'
import released from '../fixtures/released-levels.json'
import { countDelivered, deliveredBy } from './story-progress.ts'

const winsOf = (ids) => ids.map((id) => ({ id, rating: 1 }))
const turnsOf = (ids) => ids.map((id) => deliveredBy({ won: winsOf(ids), unchecked: [] }, id))
const everyId = LEVEL_INDEX.map(({ id }) => id)
const campaign = everyId.slice(0, EXCHANGES.length)

it('leaves a player of the first release every exchange, each with the level that brought it', () => {
  const keepsAll = (ids) => {
    expect(countDelivered(winsOf(ids))).toBe(ids.length)
    expect(turnsOf(ids)).toEqual([...ids.keys()])
  }
  keepsAll(Object.keys(released))
  fc.assert(fc.property(fc.shuffledSubarray(Object.keys(released)), keepsAll), { numRuns: 30 })
})

it('tells each exchange once and in order, and ends with the last win of the campaign', () => {
  const anyOrder = fc.shuffledSubarray(everyId, { minLength: everyId.length })
  const endsWithCampaign = (ids) => {
    const turns = turnsOf(ids)
    expect(turns.filter((turn) => turn !== undefined)).toEqual([...EXCHANGES.keys()])
    const lastInCampaign = Math.max(...campaign.map((id) => ids.indexOf(id)))
    expect(turns[lastInCampaign]).toBe(EXCHANGES.length - 1)
  }
  endsWithCampaign([...everyId].reverse())
  fc.assert(fc.property(anyOrder, endsWithCampaign), { numRuns: 20 })
})
