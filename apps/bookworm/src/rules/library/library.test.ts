import { readDefinitions } from '@lexicade/word-data/node'
import { WordListSchema } from '@lexicade/word-data/word-list'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { COLLECTIONS } from '../../content/library/collections.ts'
import { NO_PROGRESS } from '../progress.ts'
import { booksOf, findsBetween } from './books.ts'
import { MARKS, mergeLibraries, withWords } from './library.ts'
import { listOf } from './my-list.ts'
import { markOf, myWordsOf, withLookUp, withMark } from './my-words.ts'
import { standingOf } from './standing.ts'

const EMPTY = { words: [], kept: [] }
const foundBy = (...words) => booksOf(words).flatMap(({ found }) => found)

const word = fc.constantFrom('cat', 'cats', 'owl', 'constructor', 'stare')
const libraries = fc
  .array(fc.tuple(word, fc.constantFrom('played', ...MARKS), fc.nat(5)))
  .map((steps) =>
    steps.reduce(
      (library, [each, mark, now]) =>
        mark === 'played' ? withWords(library, [each]) : withMark(library, each, mark, now),
      EMPTY,
    ),
  )

test('an inflection finds its base, and a look-alike does not', () => {
  expect(foundBy('cats', 'leaves', 'ran', 'feet')).toEqual(['cat', 'leaf', 'foot', 'run'])
  expect(foundBy('icing', 'skiing', 'skating')).toEqual(['ice', 'ski', 'skate'])
  expect(foundBy('dying', 'cared', 'bore', 'pined', 'scat')).toEqual(['pine'])
})

test('a word is a find only once, in whatever form', () => {
  const [none, one, both] = [[], ['owls'], ['owl', 'owls']].map(booksOf)
  expect(findsBetween(none, one)).toMatchObject([{ word: 'owl', book: { title: 'Birds' } }])
  expect(findsBetween(one, both)).toEqual([])
})

test('merging in any order, any number of times, gives one library', () => {
  const contents = ({ words, kept }) => [words, kept.map(String).sort()]
  fc.assert(
    fc.property(libraries, libraries, libraries, (a, b, c) => {
      const merged = mergeLibraries(mergeLibraries(a, b), c)
      expect(contents(mergeLibraries(c, mergeLibraries(b, a)))).toEqual(contents(merged))
      expect(contents(mergeLibraries(merged, b))).toEqual(contents(merged))
      expect(new Set(merged.words)).toEqual(new Set([...a.words, ...b.words, ...c.words]))
    }),
  )
})

test('a removed word stays removed after an older copy is merged in, even on a slow clock', () => {
  const starred = withMark(EMPTY, 'owl', 'starred', 5000)
  expect(myWordsOf(mergeLibraries(starred, withMark(starred, 'owl', 'removed', 10)))).toEqual([])
})

test('looking a word up again leaves its star', () => {
  expect(markOf(withLookUp(withMark(EMPTY, 'owl', 'starred', 1), 'owl', 2), 'owl')).toBe('starred')
})

test('words, books, dailies and levels make the rank, and only an earned outfit is worn', () => {
  const library = withWords(EMPTY, COLLECTIONS[0].words)
  const progress = { records: { ...NO_PROGRESS.records, level: 3 }, dailies: { '2026-12-01': 9 } }
  expect(standingOf(library, progress)).toMatchObject({
    points: 8 + 20 + 20 + 5,
    outfit: 'nibbler',
  })
  expect(standingOf({ ...library, outfit: 'hatchling' }, progress).outfit).toBe('hatchling')
  expect(standingOf({ ...library, outfit: 'monarch' }, progress).outfit).toBe('nibbler')
})

test('my words make a valid list, however many there are and whether or not they have meanings', async () => {
  const definitions = readDefinitions()
  const sensesOf = async (each) => (await definitions.define(each))?.senses ?? []
  const list = await listOf(['cat', 'qxj', ...Array(600).fill('owl')], sensesOf)
  expect(v.parse(WordListSchema, list).entries.slice(0, 2)).toEqual([
    { term: 'cat', meaning: 'a small furry pet that purrs' },
    { term: 'qxj' },
  ])
})
