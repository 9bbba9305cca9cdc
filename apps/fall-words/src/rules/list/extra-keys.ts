import { fallingFormOf, toFalling } from '@lexicade/classroom/fit/falling-letters'
import type { WordList } from '@lexicade/word-data/word-list'

/** As many as fit across the narrowest screen. */
const MAX_KEYS = 8

const extrasIn = (word: string): string[] =>
  toFalling(word)
    .toLowerCase()
    .match(/[^a-z \p{M}]/gu) ?? []

/** The keys beyond A to Z. Those that `word` needs are mixed with the list's others, so as not to give it away. */
export function extraKeysFor({ entries }: WordList, word: string): string[] {
  const others = entries.flatMap(({ term }) => extrasIn(fallingFormOf(term) ?? ''))
  const needed = new Set(extrasIn(word))
  const keys = [...new Set([...needed, ...others])]
  return keys.slice(0, Math.max(MAX_KEYS, needed.size)).sort()
}
