import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createRandom, seedRandom } from './random.ts'

test('the draws that daily puzzles depend on never change', () => {
  const random = createRandom(seedRandom('2026-12-01'))
  const draws = [random.int(0, 999), random.float(), random.shuffle([1, 2, 3, 4, 5]).join('')]
  expect(draws).toMatchInlineSnapshot(`
    [
      935,
      0.893700781659107,
      "21354",
    ]
  `)
})

test('a stored state carries on where the generator left off', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const random = createRandom(seedRandom(seed))
      random.float()
      const resumed = createRandom(JSON.parse(JSON.stringify(random.state())))
      expect(resumed.int(0, 1e9)).toBe(random.int(0, 1e9))
    }),
  )
})

test('consecutive seeds give evenly spread, unrelated first draws', () => {
  const firsts = Array.from({ length: 4000 }, (_, seed) => createRandom(seedRandom(seed)).float())
  const rises = firsts.filter((draw, at) => draw > (firsts[at - 1] ?? 1)).length
  expect(firsts.filter((draw) => draw < 0.25).length / 4000).toBeCloseTo(0.25, 1)
  expect(rises / 4000).toBeCloseTo(0.5, 1)
})

test('shuffling keeps every item', () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.integer(), (items, seed) => {
      expect(createRandom(seedRandom(seed)).shuffle(items).toSorted()).toEqual(items.toSorted())
    }),
  )
})
