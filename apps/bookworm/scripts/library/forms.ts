import type { Definitions } from '@lexicade/word-data/definitions'
import type { Dictionary } from '@lexicade/word-data/dictionary'

/** A verb with only one of -ed and -ing has the other too. SKIING is defined apart from "ski". */
function missingParticiple(word: string, forms: readonly string[]): string | undefined {
  const [past, present] = ['ed', 'ing'].map((ending) => forms.find((form) => form.endsWith(ending)))
  if (past && present) return undefined
  const stem = past?.replace(/ed$/, '') ?? present?.replace(/ing$/, '')
  if (!stem?.startsWith(word.replace(/e$/, ''))) return undefined
  return stem + (past ? 'ing' : 'ed')
}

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
  for (const [word, found] of forms) {
    const participle = missingParticiple(word, [...found])
    if (participle && dictionary.has(participle)) found.add(participle)
    // A plural counts even if it is rare, or has a meaning of its own, as "arms" has.
    if (dictionary.has(`${word}s`)) found.add(`${word}s`)
  }
  return Object.fromEntries([...forms].map(([word, found]) => [word, [...found].sort().join(' ')]))
}
