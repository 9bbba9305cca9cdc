import type { Puzzle } from '@lexicade/word-data/puzzle'
import type { Category } from '../../src/content/bank.ts'
import type { BankIndex } from '../../src/rules/generator/bank-index.ts'
import { type Board, toPuzzle } from '../../src/rules/generator/board.ts'
import {
  findRepeatedWord,
  findSecondSolution,
  findUnfairness,
} from '../../src/rules/generator/fairness.ts'
import type { Recipe } from '../../src/rules/generator/recipes.ts'

const MAX_RATING_GAP = 1

export type FalseGroup = NonNullable<Puzzle['falseGroup']>

/** A board on its way to being shipped. */
export interface Draft {
  readonly board: Board
  readonly falseGroup?: FalseGroup | undefined
  readonly theme?: string | undefined
}

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0)

/** Puts the groups easiest first, and each one's words in alphabetical order. */
export function sortBoard(board: Board): Board {
  return board
    .map(({ category, words }) => ({ category, words: words.toSorted() }))
    .toSorted((first, second) => first.category.difficulty - second.category.difficulty)
}

/** The groups' difficulties added up, and one more for a false group. */
export function ratingOf({ board, falseGroup }: Draft): number {
  return sum(board.map(({ category }) => category.difficulty)) + (falseGroup ? 1 : 0)
}

export function suitsRecipe(draft: Draft, { difficulties }: Recipe): boolean {
  return Math.abs(ratingOf(draft) - sum(difficulties)) <= MAX_RATING_GAP
}

/** Lets the proof try the false group as a real one, whether or not the bank has it. */
function withFalseGroup(index: BankIndex, falseGroup: FalseGroup | undefined): BankIndex {
  if (!falseGroup) return index
  const { title, words } = falseGroup
  const decoy: Category = {
    id: title,
    title,
    clue: '',
    difficulty: 1,
    style: 'plain',
    families: [],
    members: words,
    alsoFits: [],
    barelyFits: [],
  }
  return {
    ...index,
    fits: (word) => (words.includes(word) ? [...index.fits(word), decoy] : index.fits(word)),
    // It is there on purpose, so it does not count as a stray group.
    fitsWell: (word) => index.fitsWell(word).filter((category) => category.title !== title),
  }
}

/** The generator is pinned, and its own check for plurals misses BATTERY beside BATTERIES. */
function findPluralInIes(words: readonly string[]): string | undefined {
  const word = words.find((each) => each.endsWith('Y') && words.includes(`${each.slice(0, -1)}IES`))
  return word && `${word} is beside its own plural.`
}

/** Why a dealt board would be unfair, or nothing. */
export function findDealtFault({ board, falseGroup }: Draft, index: BankIndex): string | undefined {
  const words = board.flatMap((group) => group.words)
  return findPluralInIes(words) ?? findUnfairness(board, withFalseGroup(index, falseGroup))
}

/** A composed board may mix families and styles as its author likes, but needs the same proof. */
export function findComposedFault(
  { board, falseGroup }: Draft,
  index: BankIndex,
): string | undefined {
  const words = board.flatMap((group) => group.words)
  return (
    findPluralInIes(words) ??
    findRepeatedWord(board, words) ??
    findSecondSolution(words, withFalseGroup(index, falseGroup))
  )
}

export function publish({ board, falseGroup, theme }: Draft, index: BankIndex): Puzzle {
  return { ...toPuzzle(board, index), ...(falseGroup && { falseGroup }), ...(theme && { theme }) }
}
