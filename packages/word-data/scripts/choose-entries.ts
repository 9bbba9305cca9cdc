import type { Dictionary } from '../src/dictionary/dictionary.ts'
import type { Entries } from './learner-entries.ts'
import { readInflectedList } from './lists.ts'

/** WordNet defines rare words up to this length, which covers most that a board can spell. */
const MAX_RARE_WORD_LENGTH = 5

/** What each playable word shows: our own definition if there is one, and otherwise WordNet's. */
export function chooseEntries(
  dictionaries: readonly Dictionary[],
  ours: Entries,
  wordNet: Entries,
): Entries {
  const blocked = readInflectedList('blocked')
  // A lesson may teach a word that no game accepts, such as "Monday".
  const entries: Entries = new Map([...ours].filter(([word, [sense]]) => sense?.base === word))
  for (const dictionary of dictionaries) {
    for (const word of dictionary.words()) {
      const isWanted = dictionary.commonness(word) !== 'rare' || word.length <= MAX_RARE_WORD_LENGTH
      const senses = ours.get(word) ?? (isWanted ? wordNet.get(word) : undefined)
      if (senses && !blocked.has(word)) entries.set(word, senses)
    }
  }
  return entries
}
