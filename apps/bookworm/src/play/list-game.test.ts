import { createCourse } from '@lexicade/classroom/course'
import { InputError } from '@lexicade/engine-core/input-error'
import { expect, test } from 'vitest'
import fixture from '../fixtures/list-round-v1.json' with { type: 'json' }
import { dictionary } from '../rules/sample-round.ts'
import { createListGame } from './list-game.ts'

const open = (list, options?) =>
  createListGame(() => ({ dictionary }), { course: createCourse(list, options) })

test('a round saved by the first version resumes, and a damaged one does not', () => {
  const { list, round } = fixture
  const { fits, step } = open(list)
  expect(fits(round)).toBe(true)
  expect(step(round, { type: 'play', path: round.answerPath }).events[1].type).toBe('answered')
  const damages = [{ board: [] }, { answerPath: [0, 1] }, { streak: -1 }, { ending: 'burned' }]
  expect(damages.filter((damage) => fits({ ...round, ...damage }))).toEqual([])
})

test('entries that tiles cannot spell are passed over, and a list of nothing else is refused', () => {
  const list = { title: 'Pets', lang: 'en', entries: [{ term: '猫' }, { term: 'dog' }] }
  expect(open(list).start('key').tally.queue).toEqual([1])
  expect(() => open(list, { only: [0] })).toThrow(InputError)
  expect(() => open({ ...list, entries: [{ term: '猫' }] })).toThrow('Latin letters')
})
