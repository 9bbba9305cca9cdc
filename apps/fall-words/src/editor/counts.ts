import type { Level } from '../content/level.ts'
import { MAX_LETTERS } from '../sim/drops.ts'

export type Counts = Pick<Level, 'ink' | 'par'>
export type TypedCounts = Partial<Record<keyof Counts, string>>

/**
 * Reads the ink and par fields together, as par depends on ink. A refused number leaves the one from
 * `before` the typing began: the 7 on the way to 70 is not kept.
 */
export function readCounts(typed: TypedCounts, before: Counts): Counts & { problems: TypedCounts } {
  const problems: TypedCounts = {}

  function read(name: keyof Counts, label: string, most: number): number {
    const [kept, count] = [Math.min(before[name], most), Number(typed[name])]
    if (Number.isInteger(count) && count >= 1 && count <= most) return count
    if (typed[name] !== undefined)
      problems[name] = `${label} must be from 1 to ${most} letters. It stays ${kept}.`
    return kept
  }

  const ink = read('ink', 'Ink', MAX_LETTERS)
  return { ink, par: read('par', 'Par', ink), problems }
}
