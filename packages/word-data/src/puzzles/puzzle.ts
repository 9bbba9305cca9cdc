export const PUZZLE_LIMITS = {
  groups: 4,
  wordsPerGroup: 4,
  /** Characters on a tile. */
  word: 30,
  /** Characters in a group's title. */
  title: 80,
  /** Puzzles in one file. */
  puzzles: 10_000,
} as const

export interface PuzzleGroup {
  title: string
  words: string[]
}

/** Four groups of four words, easiest first. A draft has this shape too, with gaps. */
export interface Puzzle {
  groups: PuzzleGroup[]
}
