import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import type { Level } from '../content/level.ts'
import { dropsSchema, inkUsed, MOST_LETTERS } from '../sim/drops.ts'
import { countLetters, lineSchema } from '../sim/line.ts'
import { PHYSICS_VERSION } from '../sim/stage.ts'

export const FAILURES_BEFORE_HINT = 3
export const FAILURES_BEFORE_SOLUTION = 5

export const attemptSchema = v.object({
  physics: countSchema,
  /** `resting` has ink left, and `lost` has none. */
  status: v.picklist(['ready', 'falling', 'resting', 'lost', 'won']),
  /** What hangs at the top. */
  line: lineSchema,
  /** The one letter that moves, as a place in the line's text. Without it, the whole line moves. */
  selected: v.optional(countSchema),
  /** The line that a retry brings back. */
  comeback: lineSchema,
  drops: dropsSchema,
  /** Everything dropped so far, with a space after each finished word. */
  written: v.pipe(v.string(), v.maxLength(2 * MOST_LETTERS + 1)),
  /** The tick of the last thing that happened, which is where a reload resumes. */
  tick: countSchema,
  failures: countSchema,
})

/** A player's work on one level: inputs only, from which the simulation can be rebuilt. */
export type Attempt = v.InferOutput<typeof attemptSchema>

export function firstAttempt({ start }: Pick<Level, 'start'>): Attempt {
  const line = { text: '', offset: start }
  return {
    physics: PHYSICS_VERSION,
    status: 'ready',
    line,
    comeback: line,
    drops: [],
    written: '',
    tick: 0,
    failures: 0,
  }
}

/** The letters that may still be typed, beyond those dropped or hanging. */
export function inkLeft({ ink }: Pick<Level, 'ink'>, { drops, line }: Attempt): number {
  return Math.max(0, ink - inkUsed(drops) - countLetters(line.text))
}
