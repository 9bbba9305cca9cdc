import type { RandomState } from '@lexicade/engine-core/random'
import { GROUP_COUNT, GROUP_SIZE, type Puzzle } from '@lexicade/word-data/puzzle'

/** A word's index when the puzzle's groups are read in order: 0 to 3 are the first group. */
export type Tile = number

/** Progress through a puzzle. It holds no words, so the same rules and saves fit every puzzle. */
export interface RoundState {
  /** The tile in each cell, row by row. Each revealed group fills one of the top rows. */
  readonly cells: readonly Tile[]
  readonly selected: readonly Tile[]
  /** Every set of four that was checked, once each. */
  readonly guesses: readonly (readonly Tile[])[]
  /** How many hints each group has had. */
  readonly hints: readonly number[]
  /** Each tile's mark, from 1 to 4, or 0 for none. */
  readonly marks?: readonly (0 | 1 | 2 | 3 | 4)[] | undefined
  readonly isLost: boolean
  readonly random: RandomState
}

export const TILE_COUNT = GROUP_COUNT * GROUP_SIZE
export const MISTAKE_LIMIT = 4
export const HINT_STEPS = ['clue', 'pair', 'title'] as const

export const GROUPS: readonly number[] = Array.from({ length: GROUP_COUNT }, (_, group) => group)
export const TILES: readonly Tile[] = Array.from({ length: TILE_COUNT }, (_, tile) => tile)

export function groupOf(tile: Tile): number {
  return Math.floor(tile / GROUP_SIZE)
}

export function tilesOf(group: number): Tile[] {
  return TILES.filter((tile) => groupOf(tile) === group)
}

export function wordOf(puzzle: Puzzle, tile: Tile): string {
  return puzzle.groups[groupOf(tile)]?.words[tile % GROUP_SIZE] ?? ''
}

/** The most of these tiles that share a group. */
export function largestMatch(tiles: readonly Tile[]): number {
  return Math.max(...GROUPS.map((group) => tiles.filter((tile) => groupOf(tile) === group).length))
}

/** The groups that the player has found, in the order found. */
export function foundGroups({ guesses }: Pick<RoundState, 'guesses'>): number[] {
  return guesses
    .filter((guess) => largestMatch(guess) === GROUP_SIZE)
    .map(([first = 0]) => groupOf(first))
}

/** The groups that show as bars, from the top. A lost game shows them all. */
export function revealedGroups(state: Pick<RoundState, 'guesses' | 'isLost'>): number[] {
  return [...new Set([...foundGroups(state), ...(state.isLost ? GROUPS : [])])]
}

/** The tiles still in play, in reading order. */
export function openTiles(state: RoundState): Tile[] {
  return state.cells.slice(revealedGroups(state).length * GROUP_SIZE)
}

export function isOver(state: RoundState): boolean {
  return revealedGroups(state).length === GROUP_COUNT
}

export function countMistakes(state: RoundState): number {
  return state.guesses.length - foundGroups(state).length
}

/** A player who turns the limit on late still gets one more try. */
export function mistakesLeft(state: RoundState): number {
  return state.isLost ? 0 : Math.max(1, MISTAKE_LIMIT - countMistakes(state))
}

export function countHints(state: RoundState): number {
  return state.hints.reduce((sum, count) => sum + count, 0)
}
