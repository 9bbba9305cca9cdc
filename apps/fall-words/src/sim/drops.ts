import * as v from 'valibot'
import { countLetters, lineSchema } from './line.ts'
import { TICKS_PER_SECOND } from './stage.ts'
import { strokeSchema } from './stroke.ts'

export const MAX_LETTERS = 60
/** Counted from the first drop. Resuming replays the whole attempt, so its length is capped. */
export const LONGEST_ATTEMPT_TICKS = 5 * 60 * TICKS_PER_SECOND

const dropSchema = v.object({
  /** Ticks since the attempt began. */
  tick: v.pipe(v.number(), v.safeInteger(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER / 2)),
  line: lineSchema,
  /** What the player drew. It comes with the first line, and stays for the whole attempt. */
  stroke: v.optional(strokeSchema),
})

/** A line released at a tick: the only input that the simulation has. */
export type Drop = v.InferOutput<typeof dropSchema>

export function inkUsed(drops: readonly Drop[]): number {
  return drops.reduce((sum, { line }) => sum + countLetters(line.text), 0)
}

export const dropsSchema = v.pipe(
  v.array(dropSchema),
  v.maxLength(MAX_LETTERS, `An attempt can have at most ${MAX_LETTERS} lines.`),
  v.check(
    (drops) => inkUsed(drops) <= MAX_LETTERS,
    `An attempt can have at most ${MAX_LETTERS} letters.`,
  ),
  v.check(
    (drops) => drops.every(({ tick }, at) => tick >= (drops[at - 1]?.tick ?? 0)),
    'The lines of an attempt are out of order.',
  ),
  v.check(
    (drops) => drops.every(({ line }) => countLetters(line.text) > 0),
    'A dropped line has no letters.',
  ),
  v.check(
    (drops) => (drops.at(-1)?.tick ?? 0) - (drops[0]?.tick ?? 0) <= LONGEST_ATTEMPT_TICKS,
    'An attempt can last at most five minutes.',
  ),
)
