import { readDefinitions, readDictionary } from '@lexicade/word-data/node'
import { isShippedPicture } from '@lexicade/word-data/picture-search'
import { expect, test } from 'vitest'
import { COLLECTIONS } from './collections.ts'
import FORMS from './forms.generated.json' with { type: 'json' }

const words = COLLECTIONS.flatMap((collection) => collection.words)
const dictionaries = [await readDictionary('english-v1'), await readDictionary('english-v2')]
const definitions = readDefinitions()

test('there are 48 books of eight words, with no word or cover in two', () => {
  expect(COLLECTIONS.map((each) => each.words.length)).toEqual(Array(48).fill(8))
  expect(new Set(words).size).toBe(words.length)
  const pictures = COLLECTIONS.map(({ picture }) => picture)
  expect(new Set(pictures.filter(isShippedPicture)).size).toBe(COLLECTIONS.length)
})

// The second dictionary suggests a word only if it suits a classroom and has a learner's definition.
test('both dictionaries suggest every word', () => {
  expect(words.filter((word) => !dictionaries.every((each) => each.isSuggestable(word)))).toEqual(
    [],
  )
})

test('each word’s first sense is its own, and is the clue that was read against its theme', async () => {
  const lines = []
  for (const { title, words } of COLLECTIONS) {
    for (const word of words) {
      const [sense] = (await definitions.define(word)).senses
      expect(sense.base).toBe(word)
      lines.push(`${title}: ${word}: ${sense.text}\n`)
    }
  }
  await expect(lines.join('')).toMatchFileSnapshot('clues.snapshot.txt')
})

test('the list of forms is up to date', () => {
  expect(Object.keys(FORMS)).toEqual(words)
})
