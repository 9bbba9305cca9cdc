import * as v from 'valibot'
import { currentStreak, isoDateSchema, type IsoDate } from './calendar.ts'
import type { SaveFormat } from './save.ts'

const lineSchema = v.pipe(v.string(), v.maxLength(120))

// Strict, because with every field optional any object at all would pass.
const summarySchema = v.strictObject({
  /** Where the player left off, such as "Level 12". */
  resume: v.optional(lineSchema),
  /** The fragment that opens it, which is empty if the plain address does. */
  resumeAt: v.optional(v.string()),
  /** The latest finished daily, and the streak that ended on it. */
  daily: v.optional(v.object({ date: isoDateSchema, streak: v.number() })),
  /** A few words on each of the latest finished dailies. */
  results: v.optional(v.record(isoDateSchema, lineSchema)),
  /** The date of a daily that is under way. */
  started: v.optional(isoDateSchema),
  /** The names of the saves that stay behind when progress moves. */
  deviceSaves: v.optional(v.array(v.string())),
})

/** What a game tells the other sites on its origin, which cannot know the game's own saves. */
export type Summary = v.InferOutput<typeof summarySchema>

export const summaryFormat: SaveFormat<Summary> = {
  name: 'summary',
  version: 2,
  schema: summarySchema,
  migrations: { 1: (data) => data },
  initial: () => ({}),
}

export function summariseDailies(finished: readonly IsoDate[]): Summary['daily'] {
  const date = [...finished].sort().at(-1)
  return date === undefined ? undefined : { date, streak: currentStreak(finished, date) }
}
