import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import { groupOf, type Tile } from '../round-state.ts'

/** What stands for a word on the tile that it joins. Without a voice, a sound is a glimpse too. */
export const CLUES = ['picture', 'meaning', 'sound', 'glimpse'] as const
export type Clue = (typeof CLUES)[number]

/**
 * Entries are named by their place in the list. Tiles are numbered as in a puzzle, four to a group,
 * and a pair is a group of two: its term, then its clue.
 */
export type Board =
  | { kind: 'groups'; groups: number[][] }
  | { kind: 'pairs'; pairs: { item: number; clue: Clue }[] }

/** The entries of each group or pair. */
export const itemsByGroup = (board: Board): number[][] =>
  board.kind === 'groups' ? board.groups : board.pairs.map(({ item }) => [item])

/** How many tiles make a guess, and a row. */
export const columnsOf = (board: Board): number =>
  board.kind === 'groups' ? (board.groups[0]?.length ?? 0) : 2

export const tilesIn = (board: Board, group: number): Tile[] =>
  Array.from({ length: columnsOf(board) }, (_, place) => group * GROUP_SIZE + place)

export const allTiles = (board: Board): Tile[] =>
  itemsByGroup(board).flatMap((_, group) => tilesIn(board, group))

export function itemOf(board: Board, tile: Tile): number {
  const items = itemsByGroup(board)[groupOf(tile)]
  return items?.[tile % GROUP_SIZE] ?? items?.[0] ?? 0
}

/** `undefined` for a tile that shows a term. */
export function clueOn(board: Board, tile: Tile): Clue | undefined {
  const isSecond = tile % GROUP_SIZE === 1
  return board.kind === 'pairs' && isSecond ? board.pairs[groupOf(tile)]?.clue : undefined
}

/** A tile that tells nothing until it is picked. */
export function isCovered(board: Board, tile: Tile): boolean {
  const clue = clueOn(board, tile)
  return clue === 'sound' || clue === 'glimpse'
}
