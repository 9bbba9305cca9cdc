import type { Level } from '../content/level.ts'
import { inkUsed } from '../sim/drops.ts'
import type { Attempt } from './attempt.ts'

export const TOP_RATING = 3
export const SHORTEST_WORD = 3

export interface WordList {
  has(word: string): boolean
}

/** What a rating depends on. */
export interface Win {
  isWithinPar: boolean
  words: string[]
}

export function winOf({ par }: Pick<Level, 'par'>, { drops, written }: Attempt): Win {
  return { isWithinPar: inkUsed(drops) <= par, words: written.split(' ').filter(Boolean) }
}

/** The first word that costs the third star, if any. */
export function firstNonWord({ words }: Win, dictionary: WordList): string | undefined {
  return words.find((word) => word.length < SHORTEST_WORD || !dictionary.has(word))
}

/** Without a dictionary, this is the least that the win will turn out to be worth. */
export function rate(win: Win, dictionary: WordList | undefined): number {
  const usesWords = dictionary !== undefined && firstNonWord(win, dictionary) === undefined
  return 1 + Number(win.isWithinPar) + Number(usesWords)
}
