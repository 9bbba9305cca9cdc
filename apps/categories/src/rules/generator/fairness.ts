import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import { type BankIndex, shareFamily } from './bank-index.ts'
import type { Board } from './board.ts'
import { findCandidates, solutions } from './solver.ts'

/** With more than six candidates for a group, choosing four is guesswork. */
const MAX_CANDIDATES = GROUP_SIZE + 2
const MAX_NON_PLAIN_GROUPS = 2

/** Strips a plural ending. It is crude, but enough to keep BOOT and BOOTS off one board. */
export function singular(word: string): string {
  return word.replace(/(CH|SH|SS|X)ES$|([^S])S$/, '$1$2')
}

export function wordsOfText(text: string): string[] {
  return (text.toUpperCase().match(/[A-Z]+/g) ?? []).map(singular)
}

function findMixProblem(board: Board): string | undefined {
  const categories = board.map(({ category }) => category)
  for (const [at, category] of categories.entries()) {
    const related = categories.slice(0, at).find((other) => shareFamily(category, other))
    if (related) return `“${related.title}” and “${category.title}” are of one family.`
  }
  const notPlain = categories.filter(({ style }) => style !== 'plain')
  return notPlain.length > MAX_NON_PLAIN_GROUPS ? 'Too few groups are plain.' : undefined
}

export function findRepeatedWord(board: Board, words: readonly string[]): string | undefined {
  const seen = new Set(board.flatMap(({ category }) => wordsOfText(category.title)))
  for (const word of words) {
    if (seen.has(singular(word))) return `${word} repeats a tile or a word of a title.`
    seen.add(singular(word))
  }
  return undefined
}

/** A category that is not on the board must not offer a convincing group of its own. */
function findFalseGroup(
  board: Board,
  words: readonly string[],
  index: BankIndex,
): string | undefined {
  for (const [category, tiles] of findCandidates(words, index.fitsWell)) {
    if (tiles.length > MAX_CANDIDATES) return `Too many words fit “${category.title}”.`
    const isOnBoard = board.some((group) => group.category === category)
    const groupsTouched = new Set(tiles.map((tile) => Math.floor(tile / GROUP_SIZE)))
    if (!isOnBoard && groupsTouched.size > 1) return `“${category.title}” makes a false group.`
  }
  return undefined
}

export function findSecondSolution(words: readonly string[], index: BankIndex): string | undefined {
  const [first, second] = solutions(words, index.fits)
  if (!first) return 'The bank allows no solution.'
  return second ? 'The bank allows a second solution.' : undefined
}

/** Why a board would be unfair, or nothing when it is fair and has exactly one solution. */
export function findUnfairness(board: Board, index: BankIndex): string | undefined {
  const words = board.flatMap((group) => group.words)
  return (
    findMixProblem(board) ??
    findRepeatedWord(board, words) ??
    findFalseGroup(board, words, index) ??
    findSecondSolution(words, index)
  )
}
