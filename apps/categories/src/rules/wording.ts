import type { PuzzleGroup, Puzzle } from '@lexicade/word-data/puzzle'
import type { Hint } from './hints.ts'
import { wordOf, type Tile } from './round-state.ts'

export function listWords(puzzle: Puzzle, tiles: readonly Tile[]): string {
  return tiles.map((tile) => wordOf(puzzle, tile)).join(', ')
}

/** A made puzzle's title and author, as far as it has them. */
export function creditOf({ title, author }: Puzzle): string[] {
  return [title, author && `by ${author}`].flatMap((line) => line || [])
}

/** The first letter or digit, with its accents, or else the first character. */
export const initialOf = (text: string): string =>
  /[\p{L}\p{N}]\p{M}*/u.exec(text)?.[0] ?? [...text][0] ?? ''

/** A maker's group may have no clue, and then its title gives one. */
const clueOf = ({ clue, title }: PuzzleGroup): string =>
  clue ?? `Its title starts with “${initialOf(title).toUpperCase()}”`

/** One or two short lines. */
export function hintLines(puzzle: Puzzle, { group, pair, showsTitle }: Hint): string[] {
  const hinted = puzzle.groups[group]
  if (!hinted) return []
  const lead = showsTitle
    ? `Group ${group + 1}: ${hinted.title}`
    : `Clue ${group + 1}: ${clueOf(hinted)}`
  const together = pair.map((tile) => wordOf(puzzle, tile)).join(' and ')
  return together ? [lead, `${together} go together`] : [lead]
}
