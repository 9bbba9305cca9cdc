import type { PuzzleGroup, Puzzle } from '@lexicade/word-data/puzzle'
import type { Category } from '../../content/bank.ts'
import type { BankIndex, RedHerring } from './bank-index.ts'

export interface DealtGroup {
  readonly category: Category
  readonly words: readonly string[]
}

/** A puzzle's groups, easiest first, each with its category in the bank. */
export type Board = readonly DealtGroup[]

/** Each word that seems to fit another group on the board, with that group. */
export function redHerringsOn(board: Board, index: BankIndex): RedHerring[] {
  return board.flatMap(({ category: home, words }) =>
    words.flatMap((word) =>
      board
        .filter(({ category }) => category !== home && index.fitsWell(word).includes(category))
        .map(({ category: decoy }) => ({ word, home, decoy })),
    ),
  )
}

/** A word that seems to fit two other groups counts once. */
export function countRedHerrings(board: Board, index: BankIndex): number {
  return new Set(redHerringsOn(board, index).map(({ word }) => word)).size
}

function toPuzzleGroup({ category, words }: DealtGroup): PuzzleGroup {
  const { id, title, clue, readings } = category
  const group = { category: id, title, words: [...words], clue }
  if (!readings) return group
  return { ...group, explanation: words.map((word) => readings[word] ?? word).join(', ') }
}

export function toPuzzle(board: Board, index: BankIndex): Puzzle {
  const herrings = redHerringsOn(board, index)
  return {
    groups: board.map(toPuzzleGroup),
    redHerrings: herrings.map(({ word, decoy }) => ({ word, decoy: decoy.title })),
  }
}
