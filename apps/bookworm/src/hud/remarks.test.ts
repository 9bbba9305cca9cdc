import { expect, test } from 'vitest'
import { lettersOf } from '../rules/board.ts'
import { createRules } from '../rules/rules.ts'
import { dictionary, sampleRound } from '../rules/sample-round.ts'
import { findWords } from '../rules/search.ts'
import { headlineOf } from '../rules/wording.ts'
import { remarkOn } from './remarks.ts'

test('the worm praises a long word, and not the scramble after it', () => {
  const step = createRules(dictionary)
  const fed = step(sampleRound({}, 'relaxed'), { type: 'play', path: [0, 1, 2, 3, 4] }).state
  expect(remarkOn(fed).text).toContain('gold')
  expect(remarkOn(step(fed, { type: 'scramble' }).state).text).toContain('Fresh letters')
})

test('in Relaxed, the worm offers gold only on a move that brings some', () => {
  const step = createRules(dictionary)
  const offers = []
  let state = sampleRound({}, 'relaxed')
  for (let move = 0; move < 60; move++) {
    const finds = findWords(dictionary, lettersOf(state.board), 'common')
    const { path } = finds.find(({ word }) => word.length > 4 === (move % 5 !== 1))
    const outcome = step(state, move % 3 === 2 ? { type: 'scramble' } : { type: 'play', path })
    state = outcome.state
    if (!remarkOn(state).text.includes('Have some gold')) continue
    offers.push(outcome.events.some(({ type }) => type === 'rewarded'))
  }
  expect(new Set(offers)).toEqual(new Set([true]))
})

test('the end of a challenge says who won', () => {
  const ended = { ...sampleRound(), ending: 'burned', rival: 100 }
  expect([90, 100, 110].map((score) => headlineOf({ ...ended, score }))).toEqual([
    'Your friend wins',
    'It’s a draw!',
    'Challenge won!',
  ])
})
