import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink, encodeLink } from '@lexicade/engine-core/link'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import fixture from './fixtures/challenge-link-v1.json'
import { challengeLink } from './routes.ts'
import { createRules } from './rules/rules.ts'
import { dictionary } from './rules/sample-round.ts'
import { startRound } from './rules/start.ts'

const { fragment, challenge } = fixture
const reopen = async (content) =>
  decodeLink(challengeLink, await encodeLink(challengeLink, content))

test('a version 1 link opens', async () => {
  expect(await decodeLink(challengeLink, fragment)).toEqual(challenge)
})

test('a wrong board is refused by name, and so is a link that swells', async () => {
  const start = { ...challenge.start, letters: 'ABC' }
  await expect(reopen({ ...challenge, start })).rejects.toThrow('A board needs 49 letters.')
  await expect(reopen({ ...challenge, padding: 'x'.repeat(500_000) })).rejects.toThrow(
    'limit of 1 kB',
  )
})

test('a cut or altered link gives a readable error or a whole board', async () => {
  const at = fc.integer({ min: '#challenge='.length, max: fragment.length })
  await fc.assert(
    fc.asyncProperty(at, fc.string({ maxLength: 3 }), fc.nat(20), async (cut, filler, lost) => {
      const link = fragment.slice(0, cut) + filler + fragment.slice(cut + lost)
      const result = await decodeLink(challengeLink, link).catch((error) => error)
      expect(result instanceof InputError || result.start.letters.length === 49).toBe(true)
    }),
  )
})

test('any start that a link may hold can be played', async () => {
  const letters = fc.oneof(fc.constant('Q'.repeat(49)), fc.stringMatching(/^[A-Z]{49}$/))
  const random = fc.oneof(
    fc.constant([2 ** 32, 0, 0, 0]),
    fc.tuple(fc.maxSafeInteger(), fc.integer(), fc.integer(), fc.constant(1)),
  )
  await fc.assert(
    fc.asyncProperty(
      fc.record({ mode: fc.constant('classic'), letters, random }),
      async (start) => {
        const opened = await reopen({ start, score: 0 }).catch((error) => error)
        if (opened instanceof InputError) return
        const { state } = createRules(dictionary)(startRound(dictionary, opened.start), {
          type: 'scramble',
        })
        expect(await reopen({ start: { ...start, random: state.random }, score: 0 })).toBeDefined()
      },
    ),
    { numRuns: 20 },
  )
})
