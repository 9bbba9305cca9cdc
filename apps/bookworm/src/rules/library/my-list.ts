import type { Sense } from '@lexicade/word-data/definitions'
import { LIST_LIMITS, type WordList } from '@lexicade/word-data/word-list'

/** The first of `words`, up to a list's limit, each with its everyday meaning if it has one. */
export async function listOf(
  words: readonly string[],
  sensesOf: (word: string) => Promise<readonly Sense[]>,
): Promise<WordList> {
  const entries = words.slice(0, LIST_LIMITS.entries).map(async (term) => {
    const [sense] = await sensesOf(term)
    return sense ? { term, meaning: sense.text } : { term }
  })
  return { title: 'My words', lang: 'en', entries: await Promise.all(entries) }
}
