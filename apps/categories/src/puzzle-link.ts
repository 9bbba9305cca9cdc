import type { LinkFormat } from '@lexicade/engine-core/link'
import { puzzleSchema, type Puzzle } from './content/puzzle.ts'

export const puzzleLink: LinkFormat<Puzzle> = {
  kind: 'puzzle',
  version: 1,
  schema: puzzleSchema,
  maxBytes: 20_000,
}

/** Follows a link's content when the maker sends it, so that the game offers the way back. */
export const TRIAL_MARK = '&trial'
