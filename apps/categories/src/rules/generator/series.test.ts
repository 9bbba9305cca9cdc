import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { puzzleSchema } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { readPublicJson, readShipped } from '../../../scripts/puzzles/shipped-files.ts'
import { BANK_PATH, dateOfDaily, SHIPPED_DAYS } from '../../content/schedule.ts'
import { indexBank } from './bank-index.ts'
import { generateBoard } from './generator.ts'
import { dailyRecipe } from './recipes.ts'
import { createSeries } from './series.ts'
import { solutions } from './solver.ts'

const bank = readPublicJson(BANK_PATH)
const index = indexBank(bank)
const series = createSeries(bank, 2)
const numbers = (first, count, step = 1) =>
  Array.from({ length: count }, (_, at) => first + at * step)

describe('generated puzzles', () => {
  it.each([
    ['later dailies', () => numbers(SHIPPED_DAYS + 1, 10, 997).map(series.laterDaily)],
    ['endless puzzles', () => numbers(1, 10, 31).map(series.endless)],
  ])('%s keep the daily rules', (_, generate) => {
    for (const puzzle of generate()) {
      const styles = puzzle.groups.map(
        ({ category }) => bank.categories.find(({ id }) => id === category).style,
      )
      expect(v.is(puzzleSchema, puzzle)).toBe(true)
      expect(styles.some((style) => style !== 'plain')).toBe(true)
      expect(new Set(puzzle.redHerrings.map(({ word }) => word)).size).toBeGreaterThanOrEqual(1)
      expect([
        ...solutions(
          puzzle.groups.flatMap(({ words }) => words),
          index.fits,
        ),
      ]).toHaveLength(1)
    }
  })

  it('repeat no category within 90 days, across the end of the shipped dailies', () => {
    const shipped = readShipped()
    const dailies = [
      ...numbers(SHIPPED_DAYS - 89, 90).map((number) => shipped.get(dateOfDaily(number))),
      ...numbers(SHIPPED_DAYS + 1, 95).map(series.laterDaily),
    ]
    for (const first of dailies.keys()) {
      const ids = dailies
        .slice(first, first + 91)
        .flatMap(({ groups }) => groups.map(({ category }) => category))
      expect(new Set(ids).size).toBe(ids.length)
    }
  })

  it('stop with a reason when the categories cannot make one', () => {
    const request = { recipe: dailyRecipe(1), pool: new Set(index.categories.slice(0, 3)) }
    expect(() => generateBoard(index, request, createRandom(seedRandom(1)))).toThrow(
      'These 3 categories give no fair puzzle',
    )
  })
})
