import { countSchema } from '@lexicade/engine-core/versioned'
import * as v from 'valibot'
import type { Level } from '../content/level.ts'
import { dropsSchema, inkUsed, MAX_LETTERS } from '../sim/drops.ts'
import { countLetters, lineSchema, type Line } from '../sim/line.ts'
import { PHYSICS_VERSION } from '../sim/stage.ts'
import { strokeSchema } from '../sim/stroke.ts'

export const FAILURES_BEFORE_HINT = 3
export const FAILURES_BEFORE_SOLUTION = 5

export const roundSchema = v.object({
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
  /** What the player has drawn. It stays through a retry. */
  stroke: v.optional(strokeSchema),
  /** Everything dropped so far, with a space after each finished word. */
  written: v.pipe(v.string(), v.maxLength(2 * MAX_LETTERS + 1)),
  /** The tick of the last thing that happened, which is where a reload resumes. */
  tick: countSchema,
  failures: countSchema,
})

/** A player's work on one level: inputs only, from which the simulation can be rebuilt. */
export type RoundState = v.InferOutput<typeof roundSchema> & { line: Line }

export function startRound({ start }: Pick<Level, 'start'>): RoundState {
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

/** Other physics would play a saved round's drops out differently, so only its line is kept. */
export function resumeRound(saved: RoundState, level: Pick<Level, 'start'>): RoundState {
  if (saved.physics === PHYSICS_VERSION) return saved
  const line = saved.status === 'ready' ? saved.line : saved.comeback
  return { ...startRound(level), line, failures: saved.failures }
}

/** The letters that may still be typed, beyond those dropped or hanging. */
export function inkLeft({ ink }: Pick<Level, 'ink'>, { drops, line }: RoundState): number {
  return Math.max(0, ink - inkUsed(drops) - countLetters(line.text))
}
