/** What one game can do with a word list. The game and the teachers' site both ask, and so agree. */
export interface Fit {
  /** The entries that it plays. */
  usable: number[]
  /** Each of the others, with a reason such as “is longer than 20 letters”. */
  leftOut: { item: number; reason: string }[]
  /** Why it cannot play the list at all, if it cannot. */
  problem?: string
}
