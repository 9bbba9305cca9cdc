/** In the order in which they win a tie. A removal is kept, or a merge would bring the word back. */
export const MARKS = ['removed', 'looked-up', 'starred'] as const
export type Mark = (typeof MARKS)[number]

/** One of "My words", and when it was last changed. */
export type KeptWord = readonly [word: string, mark: Mark, at: number]

/** It holds sets and no counts, so that the same play can be merged any number of times. */
export interface Library {
  /** Every different word ever played, in lower case and alphabetical order. */
  words: readonly string[]
  /** The latest first. */
  kept: readonly KeptWord[]
  /** The outfit that the player chose. Without one, the worm wears its highest rank's. */
  outfit?: string
}

export const WORD = /^[a-z]+$/

export function withWords(library: Library, played: readonly string[]): Library {
  const added = played.map((word) => word.toLowerCase()).filter((word) => WORD.test(word))
  const words = new Set([...library.words, ...added])
  return words.size > library.words.length ? { ...library, words: [...words].sort() } : library
}

const latestFirst = (one: KeptWord, other: KeptWord): number =>
  other[2] - one[2] || MARKS.indexOf(other[1]) - MARKS.indexOf(one[1])

export function mergeLibraries(mine: Library, theirs: Library): Library {
  const seen = new Set<string>()
  const kept = [...mine.kept, ...theirs.kept]
    .sort(latestFirst)
    .filter(([word]) => !seen.has(word) && seen.add(word))
  return { ...withWords(mine, theirs.words), kept, outfit: mine.outfit ?? theirs.outfit }
}
