import {
  mergeBest,
  mergeRounds,
  type RoundsFormat,
  type SavedRound,
} from '@lexicade/engine-core/rounds'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { MAX_STARS, PAGE_COUNT } from '../../content/adventure/size.ts'
import type { PageRound } from '../../rules/adventure/page-state.ts'
import type { Stars } from '../../rules/adventure/shelf.ts'

export interface Adventure {
  rounds: readonly SavedRound<PageRound>[]
  stars: Stars
  /** The page to continue from, until a game of Classic or Relaxed is under way. */
  resumeAt?: number
  /** Another round has been opened since, and the plain address opens that one. */
  isSetAside?: boolean
}

const bestOf = (mine: Stars, theirs: Stars): Stars => mergeBest(mine, theirs, (stars) => stars)

export const pageRounds: RoundsFormat<Adventure, PageRound> = {
  read: ({ rounds }) => rounds,
  // Stars are stored in the same write as the move that wins them.
  write: (adventure, rounds) => ({
    ...adventure,
    rounds,
    stars: rounds.reduce(
      (best, [, { page, stars }]) => (stars ? bestOf(best, { [page]: stars }) : best),
      adventure.stars,
    ),
  }),
  // A try that is over has left its stars, so a merge prefers any that is still under way.
  reach: ({ moves, ending }) => (ending ? 0 : moves),
  isOver: ({ ending }) => ending !== undefined,
  maxIdle: 2,
}

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(countSchema, v.minValue(1), v.maxValue(most))
const pageSchema = upTo(PAGE_COUNT)
/** The rest of a round is checked when it resumes, by code that loads then. */
const outlineSchema = v.looseObject({
  page: pageSchema,
  moves: countSchema,
  stars: v.optional(v.pipe(countSchema, v.maxValue(MAX_STARS))),
})

export const adventureFormat: SaveFormat<Adventure> = {
  name: 'adventure',
  version: 1,
  schema: v.object({
    rounds: v.array(
      v.tuple([v.string(), v.custom<PageRound>((state) => v.is(outlineSchema, state))]),
    ),
    stars: v.record(
      v.pipe(
        v.string(),
        v.check((key) => v.is(pageSchema, Number(key))),
      ),
      upTo(MAX_STARS),
    ),
    resumeAt: v.optional(pageSchema),
    isSetAside: v.optional(v.boolean()),
  }),
  initial: () => ({ rounds: [], stars: {} }),
  merge: (mine, theirs) =>
    mergeRounds(pageRounds, { ...mine, stars: bestOf(mine.stars, theirs.stars) }, theirs),
}
