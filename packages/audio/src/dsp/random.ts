import { createHash } from 'node:crypto'

/** Returns a number from `low` up to `high`. */
export type Random = (low: number, high: number) => number

/** Seeded by a name, so that editing one sound leaves every other unchanged. */
export function createRandom(name: string): Random {
  let state = createHash('sha256').update(name).digest().readUInt32LE() || 1
  return (low, high) => {
    // Marsaglia's xorshift32.
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return low + ((state >>> 0) / 2 ** 32) * (high - low)
  }
}
