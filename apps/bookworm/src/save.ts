import { isoDateSchema } from '@lexicade/engine-core/calendar'
import type { SaveFormat } from '@lexicade/engine-core/save'
import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import { gameSchema, scoredWordSchema } from './game-schema.ts'
import { mergeProgress, NO_PROGRESS, type Progress } from './rules/progress.ts'

export const progressFormat: SaveFormat<Progress> = {
  name: 'progress',
  version: 1,
  schema: v.object({
    games: v.array(gameSchema),
    records: v.object({
      scores: v.object({ classic: countSchema, relaxed: countSchema, daily: countSchema }),
      level: v.pipe(countSchema, v.minValue(1)),
      bestWord: v.optional(scoredWordSchema),
      longestWord: v.optional(scoredWordSchema),
    }),
    dailies: v.record(isoDateSchema, countSchema),
  }),
  initial: () => NO_PROGRESS,
  merge: mergeProgress,
}
