import { createTestPage } from '@lexicade/engine-core/test-page'
import { materialFragment } from '@lexicade/word-data/material-link'
import { createResultCodec } from '@lexicade/word-data/result-code'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createListLoader, practiceRoute } from './assignment.ts'
import { createCourse, resultCodeOf } from './course.ts'
import { parseMaterialRoute } from './route.ts'
import { openListSaves } from './saves.ts'
import { resultOf, startTally, withDone, withHint, withMiss } from './tally.ts'

const list = {
  title: 'Pets',
  lang: 'en',
  entries: ['cat', 'dog', 'fish'].map((term) => ({ term })),
}

test('a missed entry returns until a try is clean, and its first wrong answer is kept', () => {
  const steps = [
    (tally) => withMiss(withMiss(tally, 0, 'kat'), 0, 'cot'),
    (tally) => withHint(tally, 1),
    (tally) => withHint(tally, 0, true),
    (tally) => tally,
  ]
  const asked = []
  const tally = steps.reduce(
    (before, step) => {
      asked.push(before.queue[0])
      return withDone(step(before), before.queue[0])
    },
    startTally([0, 1]),
  )
  expect([asked, resultOf(tally)]).toEqual([
    [0, 1, 0, 0],
    [
      { item: 0, isRight: false, hints: 1, given: 'kat' },
      { item: 1, isRight: true, hints: 1 },
    ],
  ])
})

test('a code tells apart an entry that was right, one that needed help, and one that was not asked', () => {
  const course = createCourse(list)
  const code = resultCodeOf(course, [
    { item: 0, isRight: true, hints: 0 },
    { item: 2, isRight: true, hints: 1 },
  ])
  expect(createResultCodec(course.marked).decode(code)).toEqual([0, 2, 1])
})

test('a name comes from the game before, leaves the address, and finds the same pupil again', async () => {
  const fragment = `${await materialFragment(list)}&games=a.b`
  await fc.assert(
    fc.asyncProperty(fc.stringMatching(/^\S[ -~]{0,30}\S$/), async (name) => {
      const load = createListLoader(openListSaves(createTestPage().openSave))
      const route = parseMaterialRoute(`${fragment}&${new URLSearchParams({ name })}`)
      const [first, second] = [await load(route), await load(route)]
      expect([route.fragment, first.register.nameOf(first.pupil), second.key]).toEqual([
        fragment,
        name,
        first.key,
      ])
    }),
    { numRuns: 20 },
  )
})

test('fire makes a course of its own, and stays on for practice', async () => {
  const load = createListLoader(openListSaves(createTestPage().openSave))
  const fire = await load(parseMaterialRoute(`${await materialFragment(list)}&fire`))
  const practice = await load(practiceRoute({ ...fire, ...fire.course.options }, [1]))
  expect(fire.course.id).not.toBe(createCourse(list).id)
  expect(practice.course.options).toEqual({ only: [1], hasFire: true })
})

test('a lesson of written questions is refused by name', async () => {
  const load = createListLoader(openListSaves(createTestPage().openSave))
  await expect(load(parseMaterialRoute('#ready=1.past-simple'))).rejects.toThrow('plays word lists')
})
