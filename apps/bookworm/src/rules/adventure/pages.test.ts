import { readDictionary } from '@lexicade/word-data/node'
import { describe, expect, test } from 'vitest'
import results from '../../../scripts/adventure/results.json'
import { BOOKS, PAGES } from '../../content/adventure/books.ts'
import { LEGEND } from '../../content/adventure/page.ts'
import { PAGE_COUNT, PAGES_PER_BOOK } from '../../content/adventure/size.ts'
import { spell } from '../board.ts'
import { cluedWords, goalOf } from './goals.ts'
import { createPageRules } from './page-rules.ts'
import { marksOf, startPage } from './page-start.ts'

const dictionary = await readDictionary('english-v2')
const resultOf = (page) => results.find(({ title }) => title === page.title)
const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length
const easeOf = (page) => mean(Object.values(resultOf(page).winRates))
const falling = (numbers) => numbers.toSorted((one, other) => other - one)

test('there are six books of eight pages, each with its own title, and a boss at the end', () => {
  expect(new Set(PAGES.map(({ title }) => title)).size).toBe(PAGE_COUNT)
  const bosses = PAGES.filter((page) => goalOf(page, 'boss')).map(({ number }) => number)
  expect(bosses).toEqual(BOOKS.map((_, index) => (index + 1) * PAGES_PER_BOOK))
})

describe.each(PAGES)('page $number, $title', (page) => {
  test('is well formed', () => {
    const marks = [...(page.layout ?? '.'.repeat(49)).replaceAll(/\s/g, '')]
    expect(marks.filter((mark) => mark in LEGEND)).toHaveLength(49)
    expect(page.limits).toEqual(falling([...new Set(page.limits)]))
    expect(cluedWords(page).filter((word) => !dictionary.isSuggestable(word))).toEqual([])
    // Fire sinks to the bottom row, which a gap would hide.
    const hasFire = marks.includes('!') || page.attacks?.cycle.some(([hazard]) => hazard === 'fire')
    expect(Boolean(hasFire) && marksOf(page).includes('gap')).toBe(false)
  })

  test('is won with three stars by common words', () => {
    const step = createPageRules({ dictionary, page })
    let state = startPage(dictionary, page)
    for (const cells of resultOf(page).proof) {
      const path = cells.split(' ').map(Number)
      expect(dictionary.isSuggestable(spell(state.board, path))).toBe(true)
      state = step(state, { type: 'play', path }).state
    }
    expect(state.stars).toBe(3)
  })
})

describe('the recorded win rates', () => {
  test('fall from book to book', () => {
    const books = BOOKS.map(({ pages }) => mean(pages.map(easeOf)))
    expect(books).toEqual(falling(books))
  })

  test.each(BOOKS)('order the pages between the lesson and the boss of $title', ({ pages }) => {
    const eases = pages.slice(1, -1).map(easeOf)
    expect(eases).toEqual(falling(eases))
  })

  test('show that careless play loses after the first book, and casual play mostly wins', () => {
    const rates = PAGES.map((page) => resultOf(page).winRates)
    expect(
      Math.max(...rates.slice(PAGES_PER_BOOK).map(({ careless }) => careless)),
    ).toBeLessThanOrEqual(10)
    expect(Math.min(...rates.map(({ casual }) => casual))).toBeGreaterThan(50)
  })
})
