import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'

const DIFFICULTIES = [1, 2, 3, 4] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** Plain groups share a meaning, lateral ones an unexpected trait, and wordplay ones a spelling or sound. */
const STYLES = ['plain', 'lateral', 'wordplay'] as const
export type Style = (typeof STYLES)[number]

export interface Category {
  /** Permanent: shipped puzzles refer to it. */
  readonly id: string
  readonly title: string
  readonly clue: string
  readonly difficulty: Difficulty
  readonly style: Style
  /** Categories of one family overlap too much to share a board. */
  readonly families: readonly string[]
  /** The words that may be dealt. */
  readonly members: readonly string[]
  /** How a member works, such as `LUMP → PLUM`. */
  readonly readings?: Readonly<Record<string, string>> | undefined
  /** Other categories' words that a player may well put here: the red herrings. */
  readonly alsoFits: readonly string[]
  /** Words that fit only on a technicality. They count in the proof, but never as red herrings. */
  readonly barelyFits: readonly string[]
}

export interface Bank {
  readonly version: 1
  readonly categories: readonly Category[]
}

const wordsSchema = v.array(v.pipe(v.string(), v.nonEmpty()))

export const difficultySchema: v.GenericSchema<Difficulty> = v.picklist(DIFFICULTIES)

export const bankSchema: v.GenericSchema<Bank> = v.object({
  version: v.literal(1),
  categories: v.array(
    v.object({
      id: v.string(),
      title: v.string(),
      clue: v.string(),
      difficulty: difficultySchema,
      style: v.picklist(STYLES),
      families: wordsSchema,
      members: v.pipe(wordsSchema, v.minLength(GROUP_SIZE)),
      readings: v.optional(v.record(v.string(), v.string())),
      alsoFits: wordsSchema,
      barelyFits: wordsSchema,
    }),
  ),
})
