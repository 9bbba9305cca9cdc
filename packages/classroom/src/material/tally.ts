import { countSchema } from '@lexicade/engine-core/versioned'
import type { ItemResult } from '@lexicade/word-data/item-result'
import * as v from 'valibot'

/** How a pupil is getting on with a list's entries, in any game. */
export interface Tally {
  /** The entries still to do, next first. */
  queue: number[]
  /** Those in the queue that must come once more after this try, as it had a mistake or needed the answer. */
  again: number[]
  /** One for each entry that has been tried. */
  results: ItemResult[]
}

/** How much of a pupil's wrong answer is kept. */
const MAX_GIVEN_LENGTH = 60

export const tallySchema: v.GenericSchema<Tally> = v.object({
  queue: v.array(countSchema),
  again: v.array(countSchema),
  results: v.array(
    v.object({
      item: countSchema,
      isRight: v.boolean(),
      hints: countSchema,
      given: v.optional(v.string()),
    }),
  ),
})

export const startTally = (items: readonly number[]): Tally => ({
  queue: [...items],
  again: [],
  results: [],
})

function withResult(tally: Tally, item: number, change: (result: ItemResult) => ItemResult): Tally {
  const before = tally.results.find((result) => result.item === item)
  const after = change(before ?? { item, isRight: true, hints: 0 })
  const results = before
    ? tally.results.map((each) => (each === before ? after : each))
    : [...tally.results, after]
  return { ...tally, results }
}

const mustReturn = (tally: Tally, item: number): Tally => ({
  ...tally,
  again: [...new Set([...tally.again, item])],
})

/** A wrong answer. Only the first is kept. */
export function withMiss(tally: Tally, item: number, given: string): Tally {
  const noted = withResult(tally, item, (result) =>
    result.isRight
      ? { ...result, isRight: false, given: given.slice(0, MAX_GIVEN_LENGTH) }
      : result,
  )
  return mustReturn(noted, item)
}

/** A hint that `givesAnswer` makes the entry return, as a miss does. */
export function withHint(tally: Tally, item: number, givesAnswer = false): Tally {
  const noted = withResult(tally, item, (result) => ({ ...result, hints: result.hints + 1 }))
  return givesAnswer ? mustReturn(noted, item) : noted
}

/** The entry is answered. It leaves the queue, or goes to the back if it must return. */
export function withDone(tally: Tally, item: number): Tally {
  const others = tally.queue.filter((each) => each !== item)
  return {
    ...withResult(tally, item, (result) => result),
    queue: tally.again.includes(item) ? [...others, item] : others,
    again: tally.again.filter((each) => each !== item),
  }
}

/** `undefined` until the queue is empty. */
export function resultOf({ queue, results }: Tally): ItemResult[] | undefined {
  return queue.length > 0 ? undefined : [...results].sort((a, b) => a.item - b.item)
}

/** How many entries will not be asked again. */
export function countDone({ queue, results }: Tally): number {
  return results.filter(({ item }) => !queue.includes(item)).length
}
