import { expect, test } from 'vitest'
import { shuffleChoices } from './shuffle-choices.ts'

test('a worksheet moves the right answer about, but keeps “All of the above” last', () => {
  const choices = ['red', 'blue', 'green', 'All of the above']
  const questions = Array.from({ length: 30 }, (_, at) => ({
    prompt: `${at}`,
    choices,
    correct: [0],
  }))
  const printed = shuffleChoices({ title: 'Colours', questions })
  expect(new Set(printed.map((question) => question.choices[3]))).toEqual(new Set([choices[3]]))
  expect(new Set(printed.map(({ correct }) => correct[0]))).toEqual(new Set([0, 1, 2]))
  for (const question of printed) expect(question.choices[question.correct[0]]).toBe('red')
})

test('a lesson prints in the same order each time', () => {
  const lesson = {
    title: 'T',
    questions: Array(20).fill({ prompt: 'Up?', choices: ['a', 'b'], correct: [0] }),
  }
  const questions = shuffleChoices(lesson)
  expect(new Set(questions.map(({ correct }) => correct[0]))).toEqual(new Set([0, 1]))
  expect(shuffleChoices(lesson)).toEqual(questions)
})
