import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { needsLetters, orderChoices } from '@lexicade/word-data/choice-order'
import { expect, test } from 'vitest'
import { READY_LESSONS } from '../ready/ready-lessons.ts'

const ordersOf = (question) =>
  new Set(
    Array.from({ length: 60 }, (_, seed) =>
      orderChoices(question, createRandom(seedRandom(seed))).join(''),
    ),
  )
const endingWith = (...last) => ({ choices: ['red', 'blue', 'green', ...last] })

test.each([
  'Both A and B',
  'a and c',
  'A & C',
  '(a) and (b) are both correct',
  'A, B and C',
  'Neither A nor B',
  'A y B',
  'Only B',
  'Same as option C',
])('%j keeps every choice in its place, with its letter', (choice) => {
  expect(ordersOf(endingWith(choice))).toEqual(new Set(['0123']))
  expect(needsLetters(endingWith(choice))).toBe(true)
})

test.each([
  endingWith('1 and 3'),
  endingWith('The first two'),
  { choices: ['All of the following', 'red', 'blue', 'green'] },
  { choices: ['red', 'blue', 'Both of the above', 'green'] },
  { ...endingWith('grey'), explanation: 'Option B is the colour of the sky.' },
])('%j is not shuffled', (question) => {
  expect(ordersOf(question)).toEqual(new Set(['0123']))
})

test.each(['All the above', 'all above', 'All of the answers above', 'None of these', 'Both.'])(
  '%j stays last while the others move',
  (choice) => {
    const orders = [...ordersOf(endingWith(choice))]
    expect(orders.map((order) => order.at(-1))).toEqual(Array(6).fill('3'))
  },
)

test('“All” stays before “None”, and one that was imported first goes last', () => {
  const orders = ordersOf({ choices: ['red', 'blue', 'All of the above', 'None of the above'] })
  expect(orders).toEqual(new Set(['0123', '1023']))
  expect(ordersOf({ choices: ['All the above', 'red', 'blue'] })).toEqual(new Set(['120', '210']))
})

test.each([
  [['a cat and a dog', 'a bird', 'a fish']],
  [['above', 'below', 'next to']],
  [['a', 'an', 'the']],
  [['1 and 2', '2 and 3', '1 and 3']],
  [['I’d like a pear', 'I like it', 'I do']],
])('%j are ordinary choices', (choices) => {
  expect(ordersOf({ choices }).size).toBe(6)
})

test('no ready lesson has a question that is mistaken for one with a fixed order', () => {
  const questions = READY_LESSONS.flatMap(({ material }) => material.questions ?? [])
  const isFixed = (question) =>
    new Set([...ordersOf(question)].map((order) => order.at(-1))).size < 2
  expect(questions.filter(isFixed)).toEqual([])
})
