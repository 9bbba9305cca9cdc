import { readDictionary } from '@lexicade/word-data/node'
import { describe, expect, it } from 'vitest'
import { indexBank } from '../../src/rules/generator/bank-index.ts'
import { toPuzzle } from '../../src/rules/generator/board.ts'
import { findUnfairness } from '../../src/rules/generator/fairness.ts'
import { solutions } from '../../src/rules/generator/solver.ts'
import { readBankSource } from './bank-source.ts'
import { boardOf, SLOTS } from './catalogue.ts'
import { compileBank } from './compile-bank.ts'
import { setPuzzles } from './set-puzzles.ts'
import { readShipped } from './shipped-files.ts'

const bank = compileBank(readBankSource(), await readDictionary())
const index = indexBank(bank)
const shipped = readShipped()
const puzzlesOf = (mode) =>
  SLOTS.filter((slot) => slot.mode === mode).map(({ id }) => shipped.get(id))
const levels = puzzlesOf('level')
const dailies = puzzlesOf('daily')

const categoriesOf = (puzzle) => boardOf(puzzle, index).map(({ category }) => category)
const herringsOf = (puzzle) => new Set(puzzle.redHerrings.map(({ word }) => word)).size
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
const repeats = (items) => items.length - new Set(items).size

describe('the bank', () => {
  const share = (test) => bank.categories.filter(test).length / bank.categories.length

  it('has 600 categories or more, a third of them wordplay or lateral', () => {
    expect(bank.categories.length).toBeGreaterThanOrEqual(600)
    expect(share(({ style }) => style !== 'plain')).toBeGreaterThanOrEqual(1 / 3)
  })

  it('gives each a title of its own, a clue, and nearly always 6 to 12 members', () => {
    expect(repeats(bank.categories.map(({ title }) => title))).toBe(0)
    expect(share(({ clue, members }) => clue !== '' && members.length <= 12)).toBe(1)
    expect(share(({ members }) => members.length >= 6)).toBeGreaterThan(0.9)
  })
})

describe('the shipped puzzles', () => {
  it('are 60 levels and a year of dailies', () => {
    expect([levels.length, dailies.length, shipped.size]).toEqual([60, 365, 425])
    expect([SLOTS[60].id, SLOTS.at(-1).id]).toEqual(['2026-12-01', '2027-11-30'])
  })

  it('each have one solution in the whole bank, the intended one, and are fair', () => {
    for (const [id, puzzle] of shipped) {
      const groups = puzzle.groups.map(({ words }) => words)
      expect({ id, found: [...solutions(groups.flat(), index.fits)] }).toEqual({
        id,
        found: [groups],
      })
      expect({ id, fault: findUnfairness(boardOf(puzzle, index), index) }).toEqual({ id })
    }
  })

  it('carry the bank’s titles, clues, explanations and red herrings, easiest group first', () => {
    for (const puzzle of shipped.values()) {
      const difficulties = categoriesOf(puzzle).map(({ difficulty }) => difficulty)
      expect(puzzle).toEqual(toPuzzle(boardOf(puzzle, index), index))
      expect(difficulties).toEqual(difficulties.toSorted())
    }
  })

  it('have no two groups that share more than two words', () => {
    const trios = [...shipped.values()]
      .flatMap(({ groups }) => groups)
      .flatMap(({ words }) =>
        words.map((_, skipped) => words.toSpliced(skipped, 1).toSorted().join()),
      )
    expect(trios).toHaveLength(425 * 16)
    expect(repeats(trios)).toBe(0)
  })

  it('give every daily a wordplay or lateral group and two red herrings', () => {
    expect(
      dailies.filter((puzzle) => categoriesOf(puzzle).every(({ style }) => style === 'plain')),
    ).toEqual([])
    expect(Math.min(...dailies.map(herringsOf))).toBeGreaterThanOrEqual(2)
  })

  it('bring no category back within 60 days, nor twice in the levels', () => {
    const days = dailies.map(categoriesOf)
    expect(sum(days.map((_, first) => repeats(days.slice(first, first + 61).flat())))).toBe(0)
    expect(repeats(levels.flatMap(categoriesOf))).toBe(0)
  })

  it('rise in difficulty from a first level with no tricks', () => {
    const ratings = levels.map((puzzle) =>
      sum(categoriesOf(puzzle).map(({ difficulty }) => difficulty)),
    )
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b))
    expect([ratings[0], ratings.at(-1)]).toEqual([4, 12])
    expect(herringsOf(levels[0])).toBe(0)
    expect(herringsOf(levels.at(-1))).toBeGreaterThanOrEqual(4)
  })
})

describe('rebuilding the puzzles', () => {
  const options = { slots: SLOTS, shipped, today: '2027-01-10', rejected: [] }
  const changedBy = (puzzles) =>
    SLOTS.map(({ id }) => id).filter((id) =>
      puzzles
        .get(id)
        .groups.some(({ words }, at) => `${words}` !== `${shipped.get(id).groups[at].words}`),
    )

  it('changes only the puzzles that are rejected', () => {
    expect(changedBy(setPuzzles(index, { ...options, rejected: ['2027-01-11'] }))).toEqual([
      '2027-01-11',
    ])
  })

  it('refuses to replace a daily whose date has come', () => {
    expect(() => setPuzzles(index, { ...options, rejected: ['2027-01-10'] })).toThrow(
      '2027-01-10 has come',
    )
  })

  it('keeps such a daily when its category leaves the bank, but mends a later one', () => {
    const dates = ['2027-01-10', '2027-01-11']
    const gone = dates.map((date) => shipped.get(date).groups[0].category)
    const smaller = indexBank({
      ...bank,
      categories: bank.categories.filter(({ id }) => !gone.includes(id)),
    })
    const puzzles = setPuzzles(smaller, {
      ...options,
      slots: SLOTS.filter(({ id }) => dates.includes(id)),
    })
    expect(puzzles.get(dates[0])).toEqual(shipped.get(dates[0]))
    expect(gone).not.toContain(puzzles.get(dates[1]).groups[0].category)
  })
})
