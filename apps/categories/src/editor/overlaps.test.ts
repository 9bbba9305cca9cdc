import { expect, it } from 'vitest'
import { indexBank } from '../rules/generator/bank-index.ts'
import { findOverlaps } from './overlaps.ts'

const category = (title, members, alsoFits = [], barelyFits = []) => ({
  title,
  members,
  alsoFits,
  barelyFits,
  families: [],
})
const bank = indexBank({
  categories: [
    category('Birds', ['WREN', 'OWL', 'ROBIN', 'CRANE'], ['SWIFT'], ['FLEET']),
    category('Fast', ['QUICK', 'RAPID', 'FLEET', 'SWIFT']),
  ],
})
const fast = { title: 'Speedy', words: ['quick', 'rapid', 'fleet', ' Swift'] }
const swift = [{ word: 'Swift', group: 1, other: 0 }]

it.each([
  ['three words of a category', 'They fly', ['wren', 'owl', 'robin', ''], swift],
  ['a category’s title', 'birds', ['wren', 'hoopoe', '', ''], swift],
  ['too little in common with any', 'Pets', ['owl', 'robin', 'cat', 'dog'], []],
])('finds the words that also fit a group with %s', (_, title, words, overlaps) => {
  expect(findOverlaps([{ title, words }, fast], bank)).toEqual(overlaps)
})
