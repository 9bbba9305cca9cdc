import { fitFallingLetters } from '@lexicade/classroom/fit/falling-letters'
import { expect, it } from 'vitest'
import { createListRules } from './list-rules.ts'

it.each([
  ['don´t', "don't"],
  ["don't", 'don`t'],
  ['Hawaiʻi', "Hawai'i"],
  ['well\u2011known', 'well-known'],
])('%s can fall, and is spelled by %s', (term, typed) => {
  const list = { title: 'Marks', lang: 'en', entries: [{ term }] }
  expect(fitFallingLetters(list).usable).toEqual([0])
  expect(createListRules(list, [0]).mark(0, typed).verdict).toBe('right')
})
