import type { LevelElement } from '../sim/elements.ts'

/** What an idea names, and what `verify` takes away to show that the level then fails. */
export type Need =
  /**
   * Every element of this kind, or only those nearest to the points `at`. A door or a lid is in the
   * way until it moves, so with `frozen` it is fixed in place instead.
   */
  | { piece: LevelElement['kind']; at?: [x: number, y: number][]; frozen?: boolean }
  /** A word wider than this. */
  | { width: number }
  /** These letters, in the case given. */
  | { letters: string }
  /** The welding, the player's stroke, the order of the given letters, the word that goes first, or nudges. */
  | { rule: 'weld' | 'stroke' | 'arrangement' | 'first-word' | 'nudge' }

/** Why a level of the campaign is there. The game never loads this. */
export interface Idea {
  /** One sentence. */
  idea: string
  needs: Need
  /** Where letters are free, two more wins with other common words, in `attempt`'s shorthand. */
  others?: string[]
}

export type Ideas = Readonly<Record<string, Idea>>
