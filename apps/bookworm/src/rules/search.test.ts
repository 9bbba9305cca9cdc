import { createDictionary } from '@lexicade/word-data/dictionary'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildTrie, findWordsInTrie } from '../../scripts/object-trie.ts'
import { findWords } from './search.ts'

const wordsOn = (dictionary, start, vocabulary = 'all') =>
  findWords(dictionary, start.padEnd(49, 'X'), vocabulary).map(({ word }) => word)

test('a word needs three letters, touching tiles, and each tile once', () => {
  const dictionary = createDictionary(['at', 'cat', 'act', 'catc', 'tac'])
  expect(wordsOn(dictionary, 'CAT')).toEqual(['CAT', 'TAC'])
})

test('a word never wraps from one row to the next', () => {
  expect(wordsOn(createDictionary(['cat']), 'XXXXXCAT')).toEqual([])
})

test('a Q tile spells QU', () => {
  expect(wordsOn(createDictionary(['quit', 'qit', 'qua']), 'QITXXXXA')).toEqual(['QUIT', 'QUA'])
})

test('common words leave out the rare and the unsuitable', () => {
  const dictionary = createDictionary([
    'cats',
    { word: 'cat', commonness: 'rare' },
    { word: 'tac', suitsClassroom: false },
  ])
  expect(wordsOn(dictionary, 'CATS', 'common')).toEqual(['CATS'])
})

test('it finds exactly what a plain trie finds', () => {
  const letters = (constraints) => fc.string({ unit: fc.constantFrom(...'AEQSTU'), ...constraints })
  const words = fc.array(letters({ minLength: 2, maxLength: 5 }), { minLength: 1, size: 'medium' })
  fc.assert(
    fc.property(words, letters({ minLength: 49, maxLength: 49 }), (list, board) => {
      const dictionary = createDictionary(new Set(list.map((word) => word.toLowerCase())))
      expect(findWords(dictionary, board, 'all')).toEqual(findWordsInTrie(buildTrie(list), board))
    }),
    { numRuns: 25 },
  )
})
