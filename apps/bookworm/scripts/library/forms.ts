import type { Definitions } from '@lexicade/word-data/definitions'
import type { Dictionary } from '@lexicade/word-data/dictionary'

/**
 * The inflections of each of `words`, as the definitions give them. An irregular one must belong to
 * the word's first sense, so that "mice" finds "mouse" but "bore" does not find the animal "bear".
 */
export async function findForms(
  words: readonly string[],
  dictionary: Dictionary,
  definitions: Definitions,
): Promise<Record<string, string>> {
  const sensesOf = async (word: string) => (await definitions.define(word))?.senses ?? []
  const forms = new Map(words.map((word) => [word, new Set<string>()]))
  for (const form of dictionary.words()) {
    if (dictionary.commonness(form) === 'rare') continue
    for (const { base, partOfSpeech } of await sensesOf(form)) {
      if (base === form || !forms.has(base)) continue
      const isRegular = form.length > base.length && form.startsWith(base.slice(0, -1))
      const isOfFirstSense = partOfSpeech === (await sensesOf(base))[0]?.partOfSpeech
      if (isRegular || isOfFirstSense) forms.get(base)?.add(form)
    }
  }
  // A plural counts even if it is rare, or has a meaning of its own, as "arms" has.
  for (const [word, found] of forms) if (dictionary.has(`${word}s`)) found.add(`${word}s`)
  return Object.fromEntries([...forms].map(([word, found]) => [word, [...found].sort().join(' ')]))
}
