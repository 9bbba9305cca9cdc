import { createHash } from 'node:crypto'
import { readDictionary } from '@lexicade/word-data/node'
import { describe, expect, it } from 'vitest'
import { weekdayOfDaily } from '../../src/content/schedule.ts'
import { indexBank } from '../../src/rules/generator/bank-index.ts'
import { solutions } from '../../src/rules/generator/solver.ts'
import { readBankSource } from './bank-source.ts'
import { boardOf, LAST_FIRST_BANK_DAILY, SLOTS, weekOf } from './catalogue.ts'
import { compileBank } from './compile-bank.ts'
import { parseComposition } from './composed-boards.ts'
import { findComposedFault, findDealtFault, publish, ratingOf, suitsRecipe, sum } from './draft.ts'
import { checksumEntry, readEntries } from './line-files.ts'
import { setPuzzles } from './set-puzzles.ts'
import { readShipped } from './shipped-files.ts'

const bank = compileBank(readBankSource(), await readDictionary())
const index = indexBank(bank)
const shipped = readShipped()
const compositions = readEntries('composed-boards').map(parseComposition)
const vetoed = readEntries('vetoed-categories')

const all = SLOTS.map((slot) => {
  const puzzle = shipped.get(slot.id)
  const kind = compositions.find(({ date }) => date === slot.id)?.kind ?? 'dealt'
  return { ...slot, ...puzzle, kind, board: boardOf(puzzle, index) }
})
const levels = all.filter(({ mode }) => mode === 'level')
const dailies = all.filter(({ mode }) => mode === 'daily')
const year = dailies.filter(({ id }) => id > LAST_FIRST_BANK_DAILY)
const weeks = [...new Set(year.map(weekOf))]
  .map((week) => year.filter((daily) => weekOf(daily) === week))
  .filter((days) => days.length === 7)

const idsOf = (puzzles) => puzzles.map(({ id }) => id)
const titlesOf = (puzzles) => puzzles.flatMap(({ groups }) => groups.map(({ title }) => title))
const repeats = (items) => items.length - new Set(items).size

describe('the bank', () => {
  const share = (test) => bank.categories.filter(test).length / bank.categories.length

  it('has 2,000 categories or more, a third of them wordplay or lateral', () => {
    expect(bank.categories.length).toBeGreaterThanOrEqual(2000)
    expect(share(({ style }) => style !== 'plain')).toBeGreaterThanOrEqual(1 / 3)
  })

  it('gives each a title of its own, a clue, and at most 12 members', () => {
    expect(repeats(bank.categories.map(({ title }) => title.toUpperCase()))).toBe(0)
    expect(share(({ clue, members }) => clue !== '' && members.length <= 12)).toBe(1)
  })
})

describe('the shipped puzzles', () => {
  it('are 60 levels, and dailies for 365 days after 2 January 2027', () => {
    expect([levels.length, year.length, shipped.size]).toEqual([60, 366, 458])
    expect([dailies[0].id, year[0].id, year.at(-1).id]).toEqual([
      '2026-12-01',
      '2027-01-02',
      '2028-01-02',
    ])
  })

  it('keep the levels and the first bank’s dailies exactly as released', () => {
    const released = SLOTS.slice(0, -year.length).map(({ id }) => ({ id, ...shipped.get(id) }))
    const checksum = createHash('sha256').update(JSON.stringify(released)).digest('hex')
    expect(checksum.slice(0, 16)).toBe('bbf7c0e67587c843')
  })

  it('match the checksum of each date', () => {
    expect(dailies.map((daily) => checksumEntry(daily.id, daily))).toEqual(
      readEntries('daily-checksums'),
    )
  })

  it('have no two groups that share more than two words', () => {
    const trios = all
      .flatMap(({ groups }) => groups)
      .flatMap(({ words }) =>
        words.map((_, skipped) => words.toSpliced(skipped, 1).toSorted().join()),
      )
    expect(trios).toHaveLength(458 * 16)
    expect(repeats(trios)).toBe(0)
  })

  it('rise in difficulty through the levels, from a first one with no tricks', () => {
    const ratings = levels.map(ratingOf)
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b))
    expect([ratings[0], ratings.at(-1), levels[0].redHerrings]).toEqual([4, 12, []])
    expect(repeats(titlesOf(levels))).toBe(0)
  })
})

describe('the dailies from 2 January 2027', () => {
  it('each have one solution in the whole bank, the intended one, and are fair', () => {
    for (const daily of year) {
      const { id, kind } = daily
      const groups = daily.groups.map(({ words }) => words)
      const fault = (kind === 'dealt' ? findDealtFault : findComposedFault)(daily, index)
      expect({ id, fault, found: [...solutions(groups.flat(), index.fits)] }).toEqual({
        id,
        found: [groups],
      })
    }
  })

  it('carry the bank’s titles, clues, explanations and red herrings, easiest group first', () => {
    for (const daily of year) {
      const difficulties = daily.board.map(({ category }) => category.difficulty)
      expect(shipped.get(daily.id)).toEqual(publish(daily, index))
      expect(difficulties).toEqual(difficulties.toSorted())
    }
  })

  it('reuse a title in at most 5% of groups, and never within 180 days', () => {
    const reused = repeats(titlesOf(all)) - repeats(titlesOf(all.slice(0, -year.length)))
    expect(reused / titlesOf(year).length).toBeLessThanOrEqual(0.05)
    const tooSoon = year.filter((daily) => {
      const recent = titlesOf(dailies.slice(Math.max(0, daily.number - 181), daily.number - 1))
      return titlesOf([daily]).some((title) => recent.includes(title))
    })
    expect(idsOf(tooSoon)).toEqual([])
  })

  it('have several words on at least 6% of tiles', () => {
    const tiles = year.flatMap(({ groups }) => groups).flatMap(({ words }) => words)
    expect(tiles.filter((tile) => tile.includes(' ')).length / tiles.length).toBeGreaterThanOrEqual(
      0.06,
    )
  })

  it('hold two or three false groups a week, each with a word from every real group', () => {
    const count = (days) => days.filter(({ falseGroup }) => falseGroup).length
    expect(weeks).toHaveLength(52)
    expect(weeks.filter((days) => ![2, 3].includes(count(days))).map(idsOf)).toEqual([])
    for (const { id, groups, falseGroup } of year.filter((daily) => daily.falseGroup)) {
      const lures = groups.map(
        ({ words }) => words.filter((word) => falseGroup.words.includes(word)).length,
      )
      expect({ id, lures }).toEqual({ id, lures: [1, 1, 1, 1] })
    }
  })

  it('have a theme every week, and on the holidays', () => {
    expect(weeks.filter((days) => !days.some(({ theme }) => theme)).map(idsOf)).toEqual([])
    expect(Object.fromEntries(year.map(({ id, theme }) => [id, theme]))).toMatchObject({
      '2027-02-06': 'Lunar New Year',
      '2027-02-14': 'Valentine’s Day',
      '2027-03-10': 'Eid al-Fitr',
      '2027-03-22': 'Holi',
      '2027-03-28': 'Easter',
      '2027-04-21': 'Passover',
      '2027-05-16': 'Eid al-Adha',
      '2027-10-29': 'Diwali',
      '2027-10-31': 'Halloween',
      '2027-12-24': 'Hanukkah',
      '2027-12-25': 'Christmas',
      '2028-01-01': 'New Year’s Day',
    })
  })

  it('rise in difficulty from Monday to Sunday', () => {
    const means = [0, 1, 2, 3, 4, 5, 6].map((weekday) => {
      const days = year.filter(({ number }) => weekdayOfDaily(number) === weekday)
      return sum(days.map(ratingOf)) / days.length
    })
    expect(new Date(weeks[0][0].id).getUTCDay()).toBe(1)
    expect(weekdayOfDaily(weeks[0][0].number)).toBe(0)
    expect(Math.min(...means.slice(1).map((mean, at) => mean - means[at]))).toBeGreaterThan(0.4)
    const misplaced = year.filter(
      (daily) => daily.kind !== 'holiday' && !suitsRecipe(daily, daily.recipe),
    )
    expect(idsOf(misplaced)).toEqual([])
  })

  it('each have a red herring, a false group, or a group that is not plain', () => {
    const flat = year.filter(
      ({ redHerrings, falseGroup, board }) =>
        redHerrings.length === 0 &&
        !falseGroup &&
        board.every(({ category }) => category.style === 'plain'),
    )
    expect(idsOf(flat)).toEqual([])
  })
})

describe('rebuilding the puzzles', () => {
  const rebuild = (changes) =>
    setPuzzles(index, {
      slots: SLOTS,
      shipped,
      compositions,
      today: '2027-01-10',
      rejected: [],
      vetoed,
      ...changes,
    })
  const changedBy = (puzzles) =>
    idsOf(SLOTS).filter(
      (id) => checksumEntry(id, puzzles.get(id)) !== checksumEntry(id, shipped.get(id)),
    )
  const dealt = year.filter(({ id, kind }) => id > '2027-06' && kind === 'dealt')

  it('changes only a vetoed date, and gives it four other categories', () => {
    const daily = dealt.find(({ falseGroup }) => falseGroup)
    const puzzles = rebuild({ rejected: [daily.id] })
    expect(changedBy(puzzles)).toEqual([daily.id])
    expect(repeats(titlesOf([daily, puzzles.get(daily.id)]))).toBe(0)
  })

  it('changes only the future dates that hold a vetoed category', () => {
    const ids = [year[0], dealt[0]].map(({ groups }) => groups[0].category)
    const holders = year.filter(({ groups }) =>
      groups.some(({ category }) => ids.includes(category)),
    )
    expect(changedBy(rebuild({ vetoed: [...vetoed, ...ids] }))).toEqual(
      idsOf(holders).filter((id) => id > '2027-01-10'),
    )
  })

  it('refuses to replace a daily whose date has come', () => {
    expect(() => rebuild({ rejected: ['2027-01-10'] })).toThrow('2027-01-10 has come')
  })

  it('refuses a board with a word beside its own plural', () => {
    const [first, ...rest] = dealt[0].board
    const board = [{ ...first, words: ['BATTERY', 'BATTERIES', ...first.words.slice(2)] }, ...rest]
    for (const findFault of [findDealtFault, findComposedFault]) {
      expect(findFault({ board }, index)).toBe('BATTERY is beside its own plural.')
    }
  })

  it('names a composed board that breaks a rule, or is written wrongly', () => {
    const copy = { ...compositions.at(-1), date: '2028-01-02' }
    expect(() => rebuild({ compositions: [copy, ...compositions] })).toThrow(
      /2028-01-02: .* returns too soon/,
    )
    expect(() => parseComposition('2027-05-05 | theme | Bees | hive')).toThrow('4 category ids')
  })
})
