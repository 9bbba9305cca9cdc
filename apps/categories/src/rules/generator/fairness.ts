import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import { type BankIndex, shareFamily } from './bank-index.ts'
import type { Board } from './board.ts'
import { findClaims, solutions } from './solver.ts'

/** With more than six candidates for a group, choosing four is guesswork. */
const MAX_CANDIDATES = GROUP_SIZE + 2
const MAX_TRICKY_GROUPS = 2

/** Crude, but enough to keep BOOT away from BOOTS. */
export function singular(word: string): string {
  return word.replace(/(CH|SH|SS|X)ES$|([^S])S$/, '$1$2')
}

export function wordsOfText(text: string): string[] {
  return (text.toUpperCase().match(/[A-Z]+/g) ?? []).map(singular)
}

function findMixProblem(board: Board): string | undefined {
  const categories = board.map(({ category }) => category)
  for (const [at, category] of categories.entries()) {
    const relative = categories.slice(0, at).find((other) => shareFamily(category, other))
    if (relative) return `“${relative.title}” and “${category.title}” are of one family.`
  }
  const tricky = categories.filter(({ style }) => style !== 'plain')
  return tricky.length > MAX_TRICKY_GROUPS ? 'Too few groups are plain.' : undefined
}

function findEcho(board: Board, words: readonly string[]): string | undefined {
  const seen = new Set(board.flatMap(({ category }) => wordsOfText(category.title)))
  for (const word of words) {
    if (seen.has(singular(word))) return `${word} repeats a tile or a word of a title.`
    seen.add(singular(word))
  }
  return undefined
}

/** A category that is not on the board must not offer a convincing group of its own. */
function findFalseTrail(
  board: Board,
  words: readonly string[],
  index: BankIndex,
): string | undefined {
  for (const [category, places] of findClaims(words, index.tempts)) {
    if (places.length > MAX_CANDIDATES) return `Too many words fit “${category.title}”.`
    const isOnBoard = board.some((group) => group.category === category)
    const groupsTouched = new Set(places.map((place) => Math.floor(place / GROUP_SIZE)))
    if (!isOnBoard && groupsTouched.size > 1) return `“${category.title}” makes a false group.`
  }
  return undefined
}

function findSecondSolution(words: readonly string[], index: BankIndex): string | undefined {
  const [first, second] = solutions(words, index.fits)
  if (!first) return 'The bank allows no solution.'
  return second ? 'The bank allows a second solution.' : undefined
}

/** Why a board would be unfair, or nothing when it is fair and has exactly one solution. */
export function findUnfairness(board: Board, index: BankIndex): string | undefined {
  const words = board.flatMap((group) => group.words)
  return (
    findMixProblem(board) ??
    findEcho(board, words) ??
    findFalseTrail(board, words, index) ??
    findSecondSolution(words, index)
  )
}
