import { expect, test } from 'vitest'
import { rules } from './rules.ts'

const step = rules('STAR')

test('the next letter of the word is typed', () => {
  expect(step({ typed: 'S', misses: 0 }, 'T').state).toEqual({ typed: 'ST', misses: 0 })
})

test('any other letter is a miss', () => {
  expect(step({ typed: 'S', misses: 0 }, 'A').state).toEqual({ typed: 'S', misses: 1 })
})
