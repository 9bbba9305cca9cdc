import { InputError } from '@lexicade/engine-core/input-error'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import type { Level } from '../content/level.ts'
import levelV1 from '../fixtures/level-link-v1.json'
import replayV1 from '../fixtures/replay-link-v1.json'
import { bar, peg, star } from '../sim/element-kit.ts'
import { wins } from '../sim/replay.ts'
import { levelFragment, openLink, replayFragment } from './links.ts'

const level: Level = {
  id: 'mine',
  name: '<b>Café</b>',
  hint: '',
  ink: 4,
  par: 3,
  start: 18,
  elements: [bar(-2, 3, 2, 3), star(0, 3.6)],
}
const drops = [{ tick: 5, line: { text: 'CAT', offset: 18 } }]

async function open(fragment) {
  const game = { levels: [level], show: vi.fn(), openLevel: vi.fn() }
  await openLink(game, fragment)
  return game.show.mock.lastCall
}

it('carries a level with its solution', async () => {
  expect(await open(await levelFragment(level, drops))).toEqual([
    level,
    { kind: 'shared', key: expect.any(String), solution: drops },
  ])
})

it('keeps the attempts at two shared levels apart, even if their ids are the same', async () => {
  const keyOf = async (each) => (await open(await levelFragment(each, drops)))![1].key
  expect(await keyOf(level)).toBe(await keyOf({ ...level }))
  expect(await keyOf(level)).not.toBe(await keyOf({ ...level, ink: 5 }))
})

it.each([[level], [level.id]])('carries a replay, with its level whole or by id', async (place) => {
  expect(await open(await replayFragment(place, drops))).toMatchObject([
    level,
    { kind: 'replay', script: drops },
  ])
})

it.each([
  ['level', levelV1.fragment],
  ['replay', replayV1.fragment],
])('still opens a version 1 %s link, which still wins', async (_, fragment) => {
  const [shown, { solution, script }] = (await open(fragment))!
  expect(wins(shown, solution ?? script)).toBe(true)
})

const many = (count, text) =>
  Array.from({ length: count }, (_, tick) => ({ tick, line: { text, offset: 0 } }))

it.each([
  [
    'at most 200 elements',
    () => levelFragment({ ...level, elements: [star(0, 1), ...Array(200).fill(peg(0, 5))] }, drops),
  ],
  ['from 1 to 60 letters', () => levelFragment({ ...level, ink: 61 }, drops)],
  ['at most 60 letters', () => replayFragment(level, many(21, 'CAT'))],
  ['more letters than its level allows', () => replayFragment(level, many(2, 'CAT'))],
  ['has no letters', () => replayFragment(level, many(1, ' '))],
  [
    'at most five minutes',
    () => replayFragment(level, [...many(1, 'A'), { ...drops[0]!, tick: 40_000 }]),
  ],
  ['needs a star', () => levelFragment({ ...level, elements: [] }, drops)],
  ['does not have', () => replayFragment('from-the-future', drops)],
  ['limit of 100 kB', () => levelFragment({ ...level, hint: 'a'.repeat(5_000_000) }, drops)],
  ['damaged', async () => (await levelFragment(level, drops)).slice(0, -8)],
])('says “%s”', async (message, fragment) => {
  await expect(open(await fragment())).rejects.toThrow(message)
})

it('opens a level at the limit of 200 elements', async () => {
  const full = { ...level, elements: [star(0, 1), ...Array(199).fill(peg(0, 5))] }
  expect((await open(await levelFragment(full, drops)))![0].elements).toHaveLength(200)
})

it('meets any content with a level or a readable refusal', async () => {
  const spoilt = fc
    .tuple(fc.constantFrom(...Object.keys(level)), fc.jsonValue())
    .map(([key, value]) => ({ ...level, [key]: value }))
  await fc.assert(
    fc.asyncProperty(
      spoilt,
      fc.oneof(fc.constant(drops), fc.jsonValue()),
      fc.constantFrom(levelFragment, replayFragment),
      async (each, input, write) => {
        const outcome = await open(await write(each, input as never)).catch((error) => error)
        expect(outcome instanceof InputError || outcome[0].elements.length > 0).toBe(true)
      },
    ),
  )
})
