// Plays the adventure's pages with the bots, and records their win rates and a proof of three stars.
import { readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { readDictionary } from '@lexicade/word-data/node'
import { pageAt, PAGES } from '../src/content/adventure/books.ts'
import { goalOf } from '../src/rules/adventure/goals.ts'
import { composeLetters } from './adventure/compose.ts'
import { measurePage, type PageResult } from './adventure/trial.ts'

const RESULTS = new URL('./adventure/results.json', import.meta.url)

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { letters: { type: 'string' } },
})
const pages = positionals.length > 0 ? positionals.map(Number).map(pageAt) : PAGES

if (values.letters) {
  for (const page of pages) {
    const words = goalOf(page, 'clear')?.words
    if (words)
      console.log(page.title, composeLetters(page, words, createRandom(seedRandom(values.letters))))
  }
} else {
  const dictionary = await readDictionary('english-v2')
  const measured = pages.map((page) => measurePage(dictionary, page))
  const known: PageResult[] = [...measured, ...JSON.parse(readFileSync(RESULTS, 'utf8'))]
  writeFileSync(
    RESULTS,
    JSON.stringify(PAGES.flatMap(({ title }) => known.find((each) => each.title === title) ?? [])),
  )
  console.table(
    measured.map(({ title, winRates, proof }) => ({ title, ...winRates, proof: proof?.length })),
  )
}
