import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import * as v from 'valibot'

/** A generator's whole state, as JSON, so that it can live inside a game's state. */
export type RandomState = readonly number[]

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number
  /** A number from 0 up to, but never, 1. */
  float(): number
  pick<T>(items: readonly T[]): T
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[]
  /** Where the generator stands now. Store it to carry on from here. */
  state(): RandomState
}

export const randomStateSchema: v.GenericSchema<RandomState> = v.pipe(
  v.array(v.pipe(v.number(), v.integer())),
  v.length(4),
  v.check((words) => words.some((word) => (word | 0) !== 0), 'A generator cannot be all zeros.'),
)

/** FNV-1a, then an avalanche, so that neighbouring seeds give unrelated draws. */
function hashLane(text: string, lane: number): number {
  let hash = 0x811c9dc5 ^ Math.imul(lane + 1, 0x9e3779b9)
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return hash ^ (hash >>> 16)
}

/** Daily puzzles depend on these draws: they must never change. */
export function seedRandom(seed: string | number): RandomState {
  return [0, 1, 2, 3].map((lane) => hashLane(String(seed), lane))
}

/** Draws from a copy of `state`, which stays as it was. */
export function createRandom(state: RandomState): Random {
  const generator = xoroshiro128plusFromState(state)
  const int = (min: number, max: number): number => uniformInt(generator, min, max)
  return {
    int,
    float: () => uniformFloat64(generator),
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError('Cannot pick from an empty list.')
      return items[int(0, items.length - 1)] as T
    },
    shuffle<T>(items: readonly T[]): T[] {
      const copy = [...items]
      for (let last = copy.length - 1; last > 0; last--) {
        const other = int(0, last)
        ;[copy[last], copy[other]] = [copy[other] as T, copy[last] as T]
      }
      return copy
    },
    state: () => generator.getState(),
  }
}
