import { expect, test } from 'vitest'
import { describeWarmUp, warmUpQuestion, stepWarmUp } from './warm-up.ts'

test('right answers cycle through the questions, while the display stops at Lesson 3', () => {
  let state = { stars: 0 }
  const seen = []
  for (let turn = 0; turn < 5; turn++) {
    const question = warmUpQuestion(state)
    seen.push([question, describeWarmUp(state)])
    state = stepWarmUp(state, { question, choice: 0 }).state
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
  expect(stepWarmUp(state, { question: 1, choice: 2 })).toEqual({ state, events: ['wrong'] })
})

test('an answer to another question, or a choice that does not exist, is ignored', () => {
  const state = { stars: 1 }
  expect(stepWarmUp(state, { question: 0, choice: 0 })).toEqual({ state, events: [] })
  expect(stepWarmUp(state, { question: 1, choice: 3 })).toEqual({ state, events: [] })
})
