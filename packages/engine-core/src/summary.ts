import * as v from 'valibot'
import { addDays, currentStreak, isoDateSchema, type IsoDate } from './calendar.ts'
import { saveKey } from './save-key.ts'
import type { SaveFormat } from './save.ts'
import { openEnvelope, parseJson } from './versioned.ts'

// Strict, because with every field optional any object at all would pass.
const summarySchema = v.strictObject({
  /** Where the player left off, such as "Level 12". */
  resume: v.optional(v.pipe(v.string(), v.maxLength(120))),
  /** The latest finished daily, and the streak that ended on it. */
  daily: v.optional(v.object({ date: isoDateSchema, streak: v.number() })),
})

/** What a game tells a portal on the same origin, which cannot know the game's own saves. */
export type Summary = v.InferOutput<typeof summarySchema>

export const summaryFormat: SaveFormat<Summary> = {
  name: 'summary',
  version: 1,
  schema: summarySchema,
  initial: () => ({}),
}

/** Another app's summary. It never writes, and gives an empty one where there is none to read. */
export function readSummary(app: string): Summary {
  try {
    const text = localStorage.getItem(saveKey(app, summaryFormat.name))
    const opened = openEnvelope(summaryFormat, parseJson(text ?? ''))
    return opened.status === 'ok' ? opened.data : {}
  } catch {
    return {}
  }
}

export function summariseDailies(finished: readonly IsoDate[]): Summary['daily'] {
  const date = [...finished].sort().at(-1)
  return date === undefined ? undefined : { date, streak: currentStreak(finished, date) }
}

export function dailyStatus(
  { daily }: Summary,
  today: IsoDate,
): { isDone: boolean; streak: number } {
  const isAlive = daily !== undefined && daily.date >= addDays(today, -1)
  return { isDone: isAlive && daily.date >= today, streak: isAlive ? daily.streak : 0 }
}
