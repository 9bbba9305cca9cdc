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
  /** Par then counts only with real words, so that lone letters earn one star at most. */
  wholeWords?: boolean
}

export function winOf(
  { par, wholeWords }: Pick<Level, 'par' | 'wholeWords'>,
  { drops, written }: Pick<RoundState, 'drops' | 'written'>,
): Win {
  const isWithinPar = inkUsed(drops) <= par
  if (!wholeWords) return { isWithinPar, words: written.split(' ').filter(Boolean) }
  const words = drops.flatMap(({ line }) => line.text.split(' ').filter(Boolean))
  return { isWithinPar, words, wholeWords }
}

/** The first word that costs the third star, if any. */
export function firstNonWord({ words }: Win, dictionary: Dictionary): string | undefined {
  return words.find((word) => word.length < SHORTEST_WORD || !dictionary.has(word))
}

/** Which of the two further stars a win has. Without a dictionary, those that it is sure of. */
export function starsFor(
  win: Win,
  dictionary: Dictionary | undefined,
): { words: boolean; par: boolean } {
  const words = dictionary !== undefined && firstNonWord(win, dictionary) === undefined
  return { words, par: win.isWithinPar && (words || !win.wholeWords) }
}

export function rate(win: Win, dictionary: Dictionary | undefined): number {
  const { words, par } = starsFor(win, dictionary)
  return 1 + Number(words) + Number(par)
}
