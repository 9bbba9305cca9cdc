import type { KeptWord, Library, Mark } from './library.ts'

export const myWordsOf = ({ kept }: Library): KeptWord[] =>
  kept.filter(([, mark]) => mark !== 'removed')

export const markOf = ({ kept }: Library, word: string): Mark =>
  kept.find(([each]) => each === word)?.[1] ?? 'removed'

/** The change is dated after all others, so it outlives a merge even if this device's clock is slow. */
export function withMark(library: Library, word: string, mark: Mark, now: number): Library {
  const at = Math.max(now, (library.kept[0]?.[2] ?? 0) + 1)
  const others = library.kept.filter(([each]) => each !== word)
  return { ...library, kept: [[word, mark, at], ...others] }
}

/** Looking a word up again leaves its star alone. */
export const withLookUp = (library: Library, word: string, now: number): Library =>
  markOf(library, word) === 'removed' ? withMark(library, word, 'looked-up', now) : library
