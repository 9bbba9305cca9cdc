import { InputError } from '@lexicade/engine-core/input-error'
import { decodeLink, encodeLink } from '@lexicade/engine-core/link'
import { puzzleLink } from '@lexicade/word-data/puzzle'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { fragment, puzzle } from './fixtures/puzzle-link-v1.json'
import { formatRoute, keyOf, nextLevel, parseRoute, resumeRoute } from './routes.ts'
import { NO_PROGRESS } from './rules/progress.ts'
import { startRound } from './rules/step.ts'

const reopened = async (content) => decodeLink(puzzleLink, await encodeLink(puzzleLink, content))

it('opens a version 1 link, with or without the maker’s mark', async () => {
  expect(await decodeLink(puzzleLink, fragment)).toEqual(puzzle)
  expect(await decodeLink(puzzleLink, fragment + '&trial')).toEqual(puzzle)
})

it('saves a shared puzzle under the key that version 1 gave it', () => {
  expect(keyOf({ kind: 'shared', puzzle })).toBe('shared=ngtoh0iuf8548zb0r5jd2rf0')
})

it.each([
  { kind: 'endless', series: 1, number: 412 },
  { kind: 'endless', series: 2, number: 412 },
  { kind: 'shared', puzzle, draft: 'draft-1' },
])('reads back the address of a $kind puzzle', async (route) => {
  expect(await parseRoute(await formatRoute(route))).toEqual(route)
})

it('moves on from a level that was lost', () => {
  expect(nextLevel({ ...NO_PROGRESS, levels: { 1: ['lost', 4, 0] } })).toMatchObject({ number: 2 })
})

it('refuses an endless puzzle that does not exist', async () => {
  await expect(parseRoute('#endless=0')).rejects.toThrow('There is no such puzzle')
})

it('names what is wrong with a link’s puzzle', async () => {
  const withBirds = (words) => ({ groups: puzzle.groups.with(0, { title: 'Birds', words }) })
  await expect(reopened(withBirds(['wren', 'owl', 'swift', 'SAW']))).rejects.toThrow(/“saw”.*twice/)
  await expect(reopened(withBirds(['wren']))).rejects.toThrow(/“Birds” has 1/)
  await expect(reopened(withBirds(['a'.repeat(1e6)]))).rejects.toThrow(/limit of 20 kB/)
})

it('gives the same puzzle or a readable refusal, whatever happens to a link', async () => {
  const start = '#puzzle='.length
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: start, max: fragment.length }),
      fc.nat(30),
      fc.string(),
      async (at, cut, junk) => {
        const damaged = fragment.slice(0, at) + junk + fragment.slice(at + cut)
        const refusal = (error) => (error instanceof InputError ? puzzle : error)
        expect(await decodeLink(puzzleLink, damaged).catch(refusal)).toEqual(puzzle)
      },
    ),
  )
})

it('continues the puzzle last played, or the next level once that is lost', () => {
  const untouched = startRound('seed')
  const touched = { ...untouched, selected: [0] }
  const resume = (games, levels = {}) => resumeRoute({ ...NO_PROGRESS, games, levels })
  expect(resume({ 'level=1': untouched, 'daily=2027-01-01': touched })).toBeUndefined()
  expect(resume({ 'level=2': touched, 'level=9': touched })).toEqual({ kind: 'level', number: 9 })
  expect(resume({ 'endless2=4': touched })).toEqual({ kind: 'endless', series: 2, number: 4 })
  expect(resume({ 'level=1': { ...touched, isLost: true } }, { 1: ['lost', 4, 0] })).toEqual({
    kind: 'level',
    number: 2,
  })
})
