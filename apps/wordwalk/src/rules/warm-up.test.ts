import { expect, test } from 'vitest'
import { describeWarmUp, WARM_UP_QUIZ } from './warm-up.ts'

const { step, taskOf } = WARM_UP_QUIZ
const answer = (task, given) => ({ type: 'answer', task, given })

test('right answers cycle through the questions, while the display stops at Lesson 3', () => {
  let state = { stars: 0 }
  const seen = []
  for (let turn = 0; turn < 5; turn++) {
    const { index } = taskOf(state)
    seen.push([index, describeWarmUp(state)])
    state = step(state, answer(index, 0)).state
  }
  expect(seen).toEqual([
    [0, 'Lesson 1 · 0 stars'],
    [1, 'Lesson 2 · 1 stars'],
    [2, 'Lesson 3 · 2 stars'],
    [0, 'Lesson 3 · 3 stars'],
    [1, 'Lesson 3 · 4 stars'],
  ])
})

test('a wrong answer leaves the same question for next time', () => {
  const state = { stars: 1 }
  expect(step(state, answer(1, 2))).toEqual({ state, events: ['wrong'] })
})

test('an answer to another question, or a choice that does not exist, is ignored', () => {
  const state = { stars: 1 }
  expect(step(state, answer(0, 0))).toEqual({ state, events: [] })
  expect(step(state, answer(1, 3))).toEqual({ state, events: [] })
})
