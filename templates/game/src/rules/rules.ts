import type { Step } from '@lexicade/engine-core/session'

export type RoundState = { typed: string; misses: number }
export type RoundEvent = 'right' | 'wrong'
export const WORDS = ['STAR', 'TEAR', 'REST', 'EAST']

export const rules = (word: string): Step<RoundState, string, RoundEvent> => {
  return ({ typed, misses }, letter) => {
    if (typed === word) return { state: { typed, misses }, events: [] }
    return word.startsWith(typed + letter)
      ? { state: { typed: typed + letter, misses }, events: ['right'] }
      : { state: { typed, misses: misses + 1 }, events: ['wrong'] }
  }
}
