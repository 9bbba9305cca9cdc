import { expect, test } from 'vitest'
import { createRules } from '../rules/rules.ts'
import { dictionary, sampleRound } from '../rules/sample-round.ts'
import { headlineOf } from '../rules/wording.ts'
import { remarkOn } from './remarks.ts'

test('the worm praises a long word, and not the scramble after it', () => {
  const step = createRules(dictionary)
  const fed = step(sampleRound({}, 'relaxed'), { type: 'play', path: [0, 1, 2, 3, 4] }).state
  expect(remarkOn(fed).text).toContain('gold')
  expect(remarkOn(step(fed, { type: 'scramble' }).state).text).toContain('Fresh letters')
})

test('the end of a challenge says who won', () => {
  const ended = { ...sampleRound(), ending: 'burned', rival: 100 }
  expect([90, 100, 110].map((score) => headlineOf({ ...ended, score }))).toEqual([
    'Your friend wins',
    'It’s a draw!',
    'Challenge won!',
  ])
})
