import {
  type BenchmarkRow,
  elapsedMs,
  medianMs,
  percentile,
  printBenchmark,
} from '@lexicade/config/benchmark'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import * as v from 'valibot'
import { type Bank, bankSchema } from '../src/content/bank.ts'
import { BANK_PATH, SHIPPED_DAYS } from '../src/content/schedule.ts'
import { indexBank } from '../src/rules/generator/bank-index.ts'
import { generateBoard } from '../src/rules/generator/generator.ts'
import { dailyRecipe } from '../src/rules/generator/recipes.ts'
import { createSeries, BLOCK_LENGTH } from '../src/rules/generator/series.ts'
import { readPublicJson } from './puzzles/shipped-files.ts'

const PUZZLES = 2000
const BLOCKS = 30
const LIMIT_MS = 50

function timeGenerator(bank: Bank): number[] {
  const index = indexBank(bank)
  const pool = new Set(index.categories)
  const random = createRandom(seedRandom('bench'))
  return Array.from({ length: PUZZLES }, (_, at) =>
    elapsedMs(() => generateBoard(index, { recipe: dailyRecipe(at + 1), pool }, random)),
  )
}

/** Joins copies of the bank, each with its own words, so that no word fits more categories. */
function enlarge({ categories }: Bank, copies: number): Bank {
  const copy = (number: number): Bank['categories'] => {
    const rename = (words: readonly string[]): string[] => words.map((word) => `${number}${word}`)
    return categories.map((category) => ({
      ...category,
      members: rename(category.members),
      alsoFits: rename(category.alsoFits),
      barelyFits: rename(category.barelyFits),
    }))
  }
  return { version: 1, categories: Array.from({ length: copies }, (_, at) => copy(at)).flat() }
}

function slowestRow(name: string, times: readonly number[]): BenchmarkRow {
  const detail = `median ${percentile(times, 0.5).toFixed(2)} ms over ${times.length}`
  return { name, value: percentile(times, 0.99), unit: 'ms', detail }
}

const bankJson = readPublicJson(BANK_PATH)
const bank = v.parse(bankSchema, bankJson)
const series = createSeries(bankJson, 2)
const lastOfEachBlock = Array.from({ length: BLOCKS }, (_, at) =>
  elapsedMs(() => series.laterDaily(SHIPPED_DAYS + (at + 1) * BLOCK_LENGTH)),
)

printBenchmark('Categories', [
  { ...slowestRow('A proven puzzle, 99th percentile', timeGenerator(bank)), atMost: LIMIT_MS },
  slowestRow('The same, from ten times the bank', timeGenerator(enlarge(bank, 10))),
  {
    name: 'The last daily of a block (30 deals), median',
    value: percentile(lastOfEachBlock, 0.5),
    unit: 'ms',
  },
  {
    name: 'Checking and indexing the bank',
    value: medianMs(() => createSeries(bankJson, 2)),
    unit: 'ms',
  },
])
