import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ARRANGEMENTS, chooseSpots, isOn, ON_THE_RUG } from './answer-spots.ts'
import { createSimulation } from './simulation.ts'
import { placeWalker } from './walker.ts'

const SPOTS = [...new Set(ARRANGEMENTS.flat())]

function walk(from, to) {
  const simulation = createSimulation(() => ({ x: 0, z: 0, jump: false }))
  simulation.teleport(from)
  simulation.walkTo(to)
  simulation.advance(9)
  return simulation
}

test('a pupil is walked to any spot from anywhere, and from there back to the rug', () => {
  const across = (limit) => fc.integer({ min: -limit, max: limit }).map((tenths) => tenths / 10)
  const start = fc.oneof(fc.constantFrom(...SPOTS), fc.record({ x: across(55), z: across(55) }))
  fc.assert(
    fc.property(start, fc.constantFrom(...SPOTS), (from, spot) => {
      const { walker, destination } = walk(from, spot)
      expect([destination, isOn(spot, walker)]).toEqual([undefined, true])
      expect(walk(walker, ON_THE_RUG).destination).toBeUndefined()
    }),
    { numRuns: 200 },
  )
})

test('no question begins with the pupil already on an answer', () => {
  for (const from of [...SPOTS, ON_THE_RUG]) {
    const walker = placeWalker(from)
    const spots = ARRANGEMENTS.flatMap((_, turn) => chooseSpots(turn, 4, walker))
    expect(spots.filter((spot) => isOn(spot, walker))).toEqual([])
  }
})
