import type { Entry } from '@lexicade/word-data/word-list'

/** What one game can do with a word list. The game and the teachers' site both ask, and so agree. */
export interface Fit {
  /** The entries that it plays. */
  usable: readonly number[]
  /** Each of the others, with a reason such as “is longer than 20 letters”. */
  leftOut: { item: number; reason: string }[]
  /** Why it cannot play the list at all, if it cannot. */
  problem?: string
}

/** Sorts a list's entries. `reasonToLeaveOut` gives `undefined` for one that the game can play. */
export function fitEntries(
  entries: readonly Entry[],
  reasonToLeaveOut: (entry: Entry) => string | undefined,
): Fit {
  const reasons = entries.map(reasonToLeaveOut)
  return {
    usable: [...entries.keys()].filter((item) => !reasons[item]),
    leftOut: reasons.flatMap((reason, item) => (reason ? [{ item, reason }] : [])),
  }
}
