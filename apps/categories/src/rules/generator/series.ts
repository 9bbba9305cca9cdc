import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import { bankSchema, type Category } from '../../content/bank.ts'
import { SHIPPED_DAYS } from '../../content/schedule.ts'
import { indexBank } from './bank-index.ts'
import { type Board, toPuzzle } from './board.ts'
import { generateBoard } from './generator.ts'
import { dailyRecipe, firstSeriesRecipe, type Recipe } from './recipes.ts'

/*
 * A bank is split into pools, which take turns to supply a block of 30 puzzles. No category is dealt
 * twice in a block, so none returns until the other pools have had their turn. Blocks do not depend
 * on each other, so any puzzle, however far ahead, takes at most 30 deals to generate.
 */
export const BLOCK_LENGTH = 30

export type SeriesNumber = 1 | 2

export interface Series {
  /** The daily with this number, which must be after the last shipped daily. */
  laterDaily(dailyNumber: number): Puzzle
  endless(number: number): Puzzle
}

interface SeriesRules {
  readonly poolCount: number
  /** `position` is how far through the bank the category stands, from 0 to just under 1. */
  poolOf(category: Category, position: number): number
  recipeOf(number: number): Recipe
}

/** Released puzzles depend on these rules, so they must never change. */
const RULES: Readonly<Record<SeriesNumber, SeriesRules>> = {
  1: {
    poolCount: 3,
    poolOf: ({ id }) => createRandom(seedRandom(id)).int(0, 2),
    recipeOf: firstSeriesRecipe,
  },
  // This bank is in order of last use, so the last shipped dailies' categories come back last.
  2: { poolCount: 4, poolOf: (_, position) => Math.floor(position * 4), recipeOf: dailyRecipe },
}

/** The puzzles that are generated on the device, from a frozen bank's JSON. */
export function createSeries(bankJson: unknown, series: SeriesNumber): Series {
  const bank = v.safeParse(bankSchema, bankJson, { abortEarly: true })
  if (!bank.success) throw new Error(`The puzzle bank is damaged: ${bank.issues[0].message}`)
  const index = indexBank(bank.output)
  const { categories } = index
  const { poolCount, poolOf, recipeOf } = RULES[series]

  function deal(seed: string, firstNumber: number, number: number): Puzzle {
    const block = Math.floor((number - firstNumber) / BLOCK_LENGTH)
    const pool = new Set(
      categories.filter((each, at) => poolOf(each, at / categories.length) === block % poolCount),
    )
    const random = createRandom(seedRandom(`${seed}:${block}`))
    let board: Board = []
    for (let at = firstNumber + block * BLOCK_LENGTH; at <= number; at++) {
      board = generateBoard(index, { recipe: recipeOf(at), pool }, random)
      for (const { category } of board) pool.delete(category)
    }
    return toPuzzle(board, index)
  }

  return {
    laterDaily: (number) => deal('daily', SHIPPED_DAYS + 1, number),
    endless: (number) => deal('endless', 1, number),
  }
}
