import { readFileSync } from 'node:fs'
import { seedRandom } from '@lexicade/engine-core/random'
import { saveRound } from '@lexicade/engine-core/rounds'
import { openEnvelope } from '@lexicade/engine-core/versioned'
import { expect, test } from 'vitest'
import {
  lessonProgressFormat,
  positionFormat,
  preferencesFormat,
  warmUpFormat,
  roundsFormat,
} from './save.ts'

const entry = (id, firstTries, missed = []) => ({
  id,
  progress: { random: seedRandom(id), firstTries, missed },
})

test.each([warmUpFormat, lessonProgressFormat, positionFormat, preferencesFormat])(
  'version 1 of $name opens unchanged',
  (format) => {
    const file = new URL(`./fixtures/${format.name}-v1.json`, import.meta.url)
    const fixture = JSON.parse(readFileSync(file, 'utf8'))
    expect(openEnvelope(format, fixture)).toEqual({ status: 'ok', data: fixture.data })
  },
)

test.each([-1, 1.5, 1e300, '3', null])('%s is not a number of stars', (stars) => {
  expect(openEnvelope(warmUpFormat, { version: 1, data: { stars } }).status).toBe('damaged')
})

test('merging keeps the most stars, every lesson, and the further progress in each', () => {
  expect(warmUpFormat.merge({ stars: 2 }, { stars: 5 })).toEqual({ stars: 5 })
  const mine = [entry('a', [0, 1]), entry('b', [0, 0], [1])]
  const theirs = [entry('a', [0]), entry('b', [0, 0]), entry('c', [2])]
  expect(lessonProgressFormat.merge(mine, theirs)).toEqual([mine[0], theirs[1], theirs[2]])
})

test.each([10, 500])('three years of daily lessons of %i questions stay under 90 kB', (size) => {
  const questions = Array.from({ length: size }, (_, index) => index)
  const { progress } = entry('', Array(size).fill(5), questions)
  let saved = []
  for (let day = 1; day <= 3 * 365; day++)
    saved = saveRound(roundsFormat, saved, [`day-${day}`, progress])
  expect(JSON.stringify(saved).length).toBeLessThan(90_000)
  expect(saved.length).toBeGreaterThanOrEqual(size === 10 ? 300 : 19)
  expect(saved[0].id).toBe('day-1095')
})
