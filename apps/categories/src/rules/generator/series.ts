import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'
import { bankSchema, type Category } from '../../content/bank.ts'
import { SHIPPED_DAYS } from '../../content/schedule.ts'
import { type BankIndex, indexBank } from './bank-index.ts'
import { type Board, presentBoard } from './board.ts'
import { generateBoard } from './generator.ts'
import { dailyRecipe } from './recipes.ts'

/*
 * The bank works in three shifts of 30 puzzles, and no category is dealt twice in a shift. So each
 * rests for 60 puzzles or more, yet any puzzle, however far ahead, takes 30 deals at most to find.
 */
const SHIFT_COUNT = 3
export const SHIFT_LENGTH = 30
export const REST_DAYS = (SHIFT_COUNT - 1) * SHIFT_LENGTH

export interface Series {
  /** The daily with this number, which must lie past the shipped year. */
  laterDaily(dailyNumber: number): Puzzle
  endless(number: number): Puzzle
}

function shiftOf({ id }: Category): number {
  return createRandom(seedRandom(id)).int(0, SHIFT_COUNT - 1)
}

/** The number of the first generated daily that might deal this category. */
export function firstLaterDaily(category: Category): number {
  return SHIPPED_DAYS + 1 + shiftOf(category) * SHIFT_LENGTH
}

function deal(index: BankIndex, name: string, firstNumber: number, number: number): Puzzle {
  const shift = Math.floor((number - firstNumber) / SHIFT_LENGTH)
  const pool = new Set(index.categories.filter((each) => shiftOf(each) === shift % SHIFT_COUNT))
  const random = createRandom(seedRandom(`${name}:${shift}`))
  let board: Board = []
  for (let turn = firstNumber + shift * SHIFT_LENGTH; turn <= number; turn++) {
    board = generateBoard(index, { recipe: dailyRecipe(turn), pool }, random)
    for (const { category } of board) pool.delete(category)
  }
  return presentBoard(board, index)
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
