import { InputError } from '@lexicade/engine-core/input-error'
import { encodeLink } from '@lexicade/engine-core/link'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import type { Level } from './content/level.ts'
import { LEVELS } from './content/levels.ts'
import levelV1 from './fixtures/level-link-v1.json'
import replayV1 from './fixtures/replay-link-v1.json'
import { formatRoute, keyOf, levelLink, parseRoute, replayLink, replayOf } from './routes.ts'
import { bar, peg, star } from './sim/element-kit.ts'
import { wins } from './sim/replay.ts'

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

const open = (fragment) => parseRoute(fragment, () => {})
const shared = (each, solution = drops) => ({ kind: 'shared', level: each, solution })
const levelFragment = (each, solution) => formatRoute(shared(each, solution))
const replayFragment = (each, script) => formatRoute(replayOf(shared(each), script))

it.each([
  shared(level),
  replayOf(shared(level, []), drops),
  replayOf({ kind: 'level', number: 2 }, [{ tick: 0, line: { text: 'I', offset: 0 } }]),
  { kind: 'editor', draft: 'draft-1' },
])('reads back the address of a route of the kind $kind', async (route) => {
  expect(await open(await formatRoute(route))).toEqual(route)
})

it.each(['#level=3', '#level=3.'])('leaves %s to the host', async (fragment) => {
  expect(await open(fragment)).toBeUndefined()
})

it('saves two shared levels apart even if their ids are the same, under the keys of version 1', () => {
  expect(keyOf(shared(level), level)).toBe('shared-y5oeam')
  expect(keyOf(shared(level), { ...level, ink: 5 })).not.toBe(keyOf(shared(level), level))
})

it('offers the level of a replay that was made with other physics', async () => {
  const notify = vi.fn()
  const link = { physics: 0, levelId: LEVELS[0]!.id, drops }
  const route = await parseRoute(await encodeLink(replayLink, link), notify)
  expect(route).toEqual({ kind: 'level', number: 1 })
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('another version of the physics'))
})

it.each([
  ['level', levelV1.fragment],
  ['replay', replayV1.fragment],
])('still opens a version 1 %s link, which still wins', async (_, fragment) => {
  const { of, level: shown = of.level, solution, script } = await open(fragment)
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
  [
    'does not have',
    () => encodeLink(replayLink, { physics: 1, levelId: 'from-the-future', drops }),
  ],
  ['limit of 100 kB', () => levelFragment({ ...level, hint: 'a'.repeat(5_000_000) }, drops)],
  ['damaged', async () => (await levelFragment(level, drops)).slice(0, -8)],
])('says “%s”', async (message, fragment) => {
  await expect(open(await fragment())).rejects.toThrow(message)
})

it('opens a level at the limit of 200 elements', async () => {
  const full = { ...level, elements: [star(0, 1), ...Array(199).fill(peg(0, 5))] }
  expect((await open(await levelFragment(full, drops))).level.elements).toHaveLength(200)
})

it('meets any content with a level or a readable refusal', async () => {
  const spoilt = fc
    .tuple(fc.constantFrom(...Object.keys(level)), fc.jsonValue())
    .map(([key, value]) => ({ ...level, [key]: value }))
  await fc.assert(
    fc.asyncProperty(
      spoilt,
      fc.oneof(fc.constant(drops), fc.jsonValue()),
      fc.constantFrom(levelLink, replayLink),
      async (each, input, format) => {
        const link = { physics: 1, level: each, solution: input, drops: input }
        const outcome = await open(await encodeLink(format, link)).catch((error) => error)
        expect(
          outcome instanceof InputError || (outcome.of ?? outcome).level.elements.length > 0,
        ).toBe(true)
      },
    ),
  )
})
