import { expect, test } from 'vitest'
import { fitGroups } from './groups.ts'

const fit = (...entries) => fitGroups({ title: 'List', lang: 'en', entries })
const long = 'word '.repeat(50)

test('it names each entry that no tile can hold', () => {
  expect(
    fit({ term: 'pH' }, { term: long }, { term: 'a', meaning: long }, { term: 'l’été' }),
  ).toEqual({
    usable: [0, 3],
    leftOut: [
      { item: 1, reason: 'is longer than 60 characters' },
      { item: 2, reason: 'has a meaning longer than 240 characters' },
    ],
  })
})

test('a picture stands in for a meaning that is too long', () => {
  expect(fit({ term: 'cat', meaning: long, picture: 'cat' }, { term: 'b' }).usable).toEqual([0, 1])
})

test('one word makes no board', () => {
  expect(fit({ term: 'cat' }, { term: 'cat' }).problem).toMatch(/two different words\.$/)
  expect(fit({ term: 'cat' }, { term: long }).problem).toMatch(/60 characters/)
})
