import type { PuzzleGroup, Puzzle } from '@lexicade/word-data/puzzle'
import type { Category } from '../../content/bank.ts'
import type { BankIndex, Lure } from './bank-index.ts'

export interface DealtGroup {
  readonly category: Category
  readonly words: readonly string[]
}

/** A puzzle whose groups still point into the bank, easiest first. */
export type Board = readonly DealtGroup[]

/** Each word that seems to fit another group on the board, with that group. */
export function luresOn(board: Board, index: BankIndex): Lure[] {
  return board.flatMap(({ category: home, words }) =>
    words.flatMap((word) =>
      board
        .filter(({ category }) => category !== home && index.tempts(word).includes(category))
        .map(({ category: decoy }) => ({ word, home, decoy })),
    ),
  )
}

/** A word that lures towards two groups is still one red herring. */
export function countRedHerrings(board: Board, index: BankIndex): number {
  return new Set(luresOn(board, index).map(({ word }) => word)).size
}

function presentGroup({ category, words }: DealtGroup): PuzzleGroup {
  const { id, title, clue, readings } = category
  const group = { category: id, title, words: [...words], clue }
  if (!readings) return group
  return { ...group, explanation: words.map((word) => readings[word] ?? word).join(', ') }
}

export function presentBoard(board: Board, index: BankIndex): Puzzle {
  return {
    groups: board.map(presentGroup),
    redHerrings: luresOn(board, index).map(({ word, decoy }) => ({ word, decoy: decoy.title })),
  }
}
