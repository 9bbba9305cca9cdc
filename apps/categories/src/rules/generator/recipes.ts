import type { Difficulty } from '../../content/bank.ts'
import type { BankIndex } from './bank-index.ts'
import { type Board, countRedHerrings } from './board.ts'

/** What kind of puzzle to deal. */
export interface Recipe {
  /** One for each group, easiest first. */
  readonly difficulties: readonly Difficulty[]
  readonly minHerrings: number
  readonly maxHerrings: number
  /** Whether one group at least must be wordplay or lateral. */
  readonly needsTwist: boolean
}

function recipe(difficulties: Difficulty[], minHerrings: number, maxHerrings: number): Recipe {
  return {
    difficulties,
    minHerrings,
    maxHerrings,
    needsTwist: difficulties.some((each) => each > 2),
  }
}

const WELCOME = recipe([1, 1, 1, 1], 0, 0)
const FINALE = recipe([2, 3, 3, 4], 4, 5)

const LEVEL_STAGES = [
  { lastLevel: 1, recipe: WELCOME },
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
  return LEVEL_STAGES.find(({ lastLevel }) => level <= lastLevel)?.recipe ?? FINALE
}

const GENTLE = recipe([1, 2, 2, 3], 2, 3)
const STEADY = recipe([1, 2, 2, 4], 2, 4)
const CLASSIC = recipe([1, 2, 3, 4], 2, 4)
const TOUGH = recipe([2, 2, 3, 4], 3, 5)

/** Daily 1 is a Tuesday, so the week starts gently on Monday and peaks on Saturday. */
const WEEK = [GENTLE, STEADY, STEADY, CLASSIC, TOUGH, CLASSIC, GENTLE]

export function dailyRecipe(dailyNumber: number): Recipe {
  return WEEK[(dailyNumber - 1) % WEEK.length] ?? CLASSIC
}

export function followsRecipe(board: Board, wanted: Recipe, index: BankIndex): boolean {
  const herrings = countRedHerrings(board, index)
  return (
    herrings >= wanted.minHerrings &&
    herrings <= wanted.maxHerrings &&
    board.every(({ category }, at) => category.difficulty === wanted.difficulties[at]) &&
    (!wanted.needsTwist || board.some(({ category }) => category.style !== 'plain'))
  )
}
