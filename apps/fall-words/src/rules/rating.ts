import type { Level } from '../content/level.ts'
import { inkUsed } from '../sim/drops.ts'
import type { RoundState } from './round-state.ts'

export const TOP_RATING = 3
export const SHORTEST_WORD = 3

export interface Dictionary {
  has(word: string): boolean
}

/** What a rating depends on. */
export interface Win {
  isWithinPar: boolean
  words: string[]
}

export function winOf({ par }: Pick<Level, 'par'>, { drops, written }: RoundState): Win {
  return { isWithinPar: inkUsed(drops) <= par, words: written.split(' ').filter(Boolean) }
}

/** The first word that costs the third star, if any. */
export function firstNonWord({ words }: Win, dictionary: Dictionary): string | undefined {
  return words.find((word) => word.length < SHORTEST_WORD || !dictionary.has(word))
}

/** Without a dictionary, this is the least that the win will turn out to be worth. */
export function rate(win: Win, dictionary: Dictionary | undefined): number {
  const usesWords = dictionary !== undefined && firstNonWord(win, dictionary) === undefined
  return 1 + Number(win.isWithinPar) + Number(usesWords)
}
