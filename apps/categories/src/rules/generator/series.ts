import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import { bankSchema, type Category } from '../../content/bank.ts'
import { SHIPPED_DAYS } from '../../content/schedule.ts'
import { type BankIndex, indexBank } from './bank-index.ts'
import { type Board, toPuzzle } from './board.ts'
import { generateBoard } from './generator.ts'
import { dailyRecipe } from './recipes.ts'

/*
 * The bank is split into three pools, which take turns to supply a block of 30 puzzles. No category
 * is dealt twice in a block, so none returns within 60 puzzles. Blocks do not depend on each other,
 * so any puzzle, however far ahead, takes at most 30 deals to generate.
 */
const POOL_COUNT = 3
export const BLOCK_LENGTH = 30
export const COOLDOWN_DAYS = (POOL_COUNT - 1) * BLOCK_LENGTH

export interface Series {
  /** The daily with this number, which must be after the last shipped daily. */
  laterDaily(dailyNumber: number): Puzzle
  endless(number: number): Puzzle
}

function poolOf({ id }: Category): number {
  return createRandom(seedRandom(id)).int(0, POOL_COUNT - 1)
}

/** The number of the first generated daily that might deal this category. */
export function firstLaterDaily(category: Category): number {
  return SHIPPED_DAYS + 1 + poolOf(category) * BLOCK_LENGTH
}

function deal(index: BankIndex, seed: string, firstNumber: number, number: number): Puzzle {
  const block = Math.floor((number - firstNumber) / BLOCK_LENGTH)
  const pool = new Set(index.categories.filter((each) => poolOf(each) === block % POOL_COUNT))
  const random = createRandom(seedRandom(`${seed}:${block}`))
  let board: Board = []
  for (let at = firstNumber + block * BLOCK_LENGTH; at <= number; at++) {
    board = generateBoard(index, { recipe: dailyRecipe(at), pool }, random)
    for (const { category } of board) pool.delete(category)
  }
  return toPuzzle(board, index)
}

/** The puzzles that are generated on the device, from the frozen bank's JSON. */
export function createSeries(bankJson: unknown): Series {
  const bank = v.safeParse(bankSchema, bankJson, { abortEarly: true })
  if (!bank.success) throw new Error(`The puzzle bank is damaged: ${bank.issues[0].message}`)
  const index = indexBank(bank.output)
  return {
    laterDaily: (number) => deal(index, 'daily', SHIPPED_DAYS + 1, number),
    endless: (number) => deal(index, 'endless', 1, number),
  }
}
