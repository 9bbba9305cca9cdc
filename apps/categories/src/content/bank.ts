import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'

export type Difficulty = 1 | 2 | 3 | 4

export const difficultySchema: v.GenericSchema<Difficulty> = v.picklist([1, 2, 3, 4])

const wordsSchema = v.array(v.pipe(v.string(), v.nonEmpty()))

const categorySchema = v.object({
  /** Permanent: shipped puzzles refer to it. */
  id: v.string(),
  title: v.string(),
  clue: v.string(),
  difficulty: difficultySchema,
  /** Plain groups share a meaning, lateral ones an unexpected trait, wordplay a spelling or sound. */
  style: v.picklist(['plain', 'lateral', 'wordplay']),
  /** Categories of one family overlap too much to share a board. */
  families: wordsSchema,
  /** The words that may be dealt. */
  members: v.pipe(wordsSchema, v.minLength(GROUP_SIZE)),
  /** The explanation of each member's wordplay, such as `LUMP → PLUM`. */
  readings: v.optional(v.record(v.string(), v.string())),
  /** Other categories' words that a player may well put here: the red herrings. */
  alsoFits: wordsSchema,
  /** Words that fit only on a technicality. The solver counts them, but they are never red herrings. */
  barelyFits: wordsSchema,
})

export type Category = Readonly<v.InferOutput<typeof categorySchema>>

export interface Bank {
  readonly version: 1
  readonly categories: readonly Category[]
}

export const bankSchema: v.GenericSchema<Bank> = v.object({
  version: v.literal(1),
  categories: v.array(categorySchema),
})
