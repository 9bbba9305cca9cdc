import type { Difficulty } from '../../content/bank.ts'
import { weekdayOfDaily } from '../../content/schedule.ts'
import type { BankIndex } from './bank-index.ts'
import { type Board, countRedHerrings } from './board.ts'

/** The difficulties and the number of red herrings that a puzzle must have. */
export interface Recipe {
  /** One for each group, easiest first. */
  readonly difficulties: readonly Difficulty[]
  readonly minHerrings: number
  readonly maxHerrings: number
  /** Whether one group at least must be wordplay or lateral. */
  readonly needsNonPlainGroup: boolean
}

function recipe(difficulties: Difficulty[], minHerrings: number, maxHerrings: number): Recipe {
  return {
    difficulties,
    minHerrings,
    maxHerrings,
    needsNonPlainGroup: difficulties.some((each) => each > 2),
  }
}

const FIRST_LEVEL = recipe([1, 1, 1, 1], 0, 0)
const LAST_LEVELS = recipe([2, 3, 3, 4], 4, 5)

const LEVEL_STAGES = [
  { lastLevel: 1, recipe: FIRST_LEVEL },
  { lastLevel: 4, recipe: recipe([1, 1, 1, 1], 1, 1) },
  { lastLevel: 8, recipe: recipe([1, 1, 1, 2], 1, 1) },
  { lastLevel: 14, recipe: recipe([1, 1, 1, 3], 1, 2) },
  { lastLevel: 22, recipe: recipe([1, 1, 2, 3], 2, 2) },
  { lastLevel: 30, recipe: recipe([1, 2, 2, 3], 2, 3) },
  { lastLevel: 38, recipe: recipe([1, 2, 2, 4], 2, 3) },
  { lastLevel: 46, recipe: recipe([1, 2, 3, 4], 3, 4) },
  { lastLevel: 54, recipe: recipe([2, 2, 3, 4], 3, 5) },
]

export function levelRecipe(level: number): Recipe {
  return LEVEL_STAGES.find(({ lastLevel }) => level <= lastLevel)?.recipe ?? LAST_LEVELS
}

const EASY = recipe([1, 2, 2, 3], 2, 3)
const MEDIUM = recipe([1, 2, 2, 4], 2, 4)
const HARD = recipe([1, 2, 3, 4], 2, 4)
const HARDEST = recipe([2, 2, 3, 4], 3, 5)

const FIRST_SERIES = [EASY, MEDIUM, MEDIUM, HARD, HARDEST, HARD, EASY]

/** Released puzzles depend on these recipes, so they must never change. */
export function firstSeriesRecipe(number: number): Recipe {
  return FIRST_SERIES[(number - 1) % FIRST_SERIES.length] ?? HARD
}

/** Monday to Sunday. The difficulties add up to one more each day. */
const WEEK = [
  recipe([1, 1, 2, 3], 1, 3),
  recipe([1, 2, 2, 3], 1, 3),
  recipe([1, 2, 2, 4], 1, 3),
  recipe([1, 2, 3, 4], 1, 4),
  recipe([2, 2, 3, 4], 1, 4),
  recipe([2, 3, 3, 4], 1, 4),
  recipe([2, 3, 4, 4], 1, 4),
]

export function dailyRecipe(dailyNumber: number): Recipe {
  return WEEK[weekdayOfDaily(dailyNumber)] ?? HARD
}

export function followsRecipe(board: Board, wanted: Recipe, index: BankIndex): boolean {
  const herrings = countRedHerrings(board, index)
  return (
    herrings >= wanted.minHerrings &&
    herrings <= wanted.maxHerrings &&
    board.every(({ category }, at) => category.difficulty === wanted.difficulties[at]) &&
    (!wanted.needsNonPlainGroup || board.some(({ category }) => category.style !== 'plain'))
  )
}
