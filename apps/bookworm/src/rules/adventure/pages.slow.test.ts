import { readDictionary } from '@lexicade/word-data/node'
import { expect, test } from 'vitest'
import results from '../../../scripts/adventure/results.json'
import { measurePage } from '../../../scripts/adventure/trial.ts'
import { PAGES } from '../../content/adventure/books.ts'

const dictionary = await readDictionary('english-v2')

test.each(PAGES)('the bots still play page $number as recorded', { timeout: 60_000 }, (page) => {
  expect(measurePage(dictionary, page)).toEqual(results[page.number - 1])
})
