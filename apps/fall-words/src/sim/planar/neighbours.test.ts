import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createLetter } from '../letter.ts'
import { Neighbours } from './neighbours.ts'

const MARGIN = 0.02
const place = fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10)
const letter = fc.record({ char: fc.constantFrom('i', 'W'), x: place, y: place, speed: place })

function toBody({ speed, ...hanging }, index) {
  const { body } = createLetter(hanging)
  body.index = index
  body.velocity.x = speed * 7
  body.moved()
  return body
}

it('lists what trying every pair would, in the same order, as bodies come and go', () => {
  const neighbours = new Neighbours()
  fc.assert(
    fc.property(fc.array(letter, { maxLength: 30, size: 'max' }), (letters) => {
      const bodies = letters.map(toBody)
      neighbours.find(bodies, MARGIN)
      for (const { index, bounds, sweep } of bodies) {
        const near = bodies
          .filter((other) => bounds.isNear(other.bounds, MARGIN + sweep + other.sweep))
          .map((other) => other.index)
          .filter((other) => other !== index)
        expect(neighbours.lists[index]?.slice(0, neighbours.counts[index]) ?? []).toEqual(near)
      }
    }),
  )
})
