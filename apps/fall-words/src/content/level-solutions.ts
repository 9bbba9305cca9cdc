import type { Drop } from '../sim/drops.ts'

/** A three-star solution for each level, by its id. The game loads this only for a hint. */
export const SOLUTIONS: Readonly<Record<string, readonly Drop[]>> = {
  hello: [{ tick: 0, line: { text: 'HELLO', offset: 14 } }],
}
