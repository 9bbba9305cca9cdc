import { type Puzzle, puzzleSchema } from '@lexicade/word-data/puzzle'
import * as v from 'valibot'

/** A file of shipped puzzles, each with its level number or its date. */
interface Shard {
  readonly version: 1
  readonly puzzles: readonly (Puzzle & { readonly id: string })[]
}

export const shardSchema: v.GenericSchema<Shard> = v.object({
  version: v.literal(1),
  puzzles: v.array(v.intersect([v.object({ id: v.string() }), puzzleSchema])),
})
