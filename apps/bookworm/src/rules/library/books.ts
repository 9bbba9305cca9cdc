import { COLLECTIONS, type Collection } from '../../content/library/collections.ts'
import FORMS from '../../content/library/forms.generated.json' with { type: 'json' }

/** A collection, as far as the player has filled it. */
export interface Book extends Collection {
  found: readonly string[]
}

const inflections = new Map(Object.entries(FORMS))

/** A word, and the inflections that count for it. */
export const formsOf = (word: string): string[] => [
  word,
  ...(inflections.get(word)?.match(/\w+/g) ?? []),
]

export function booksOf(words: readonly string[]): Book[] {
  const played = new Set(words)
  const isFound = (word: string): boolean => formsOf(word).some((form) => played.has(form))
  return COLLECTIONS.map((each) => ({ ...each, found: each.words.filter(isFound) }))
}

export const isComplete = ({ found, words }: Book): boolean => found.length === words.length

export const countFound = (books: readonly Book[]): number =>
  books.reduce((sum, { found }) => sum + found.length, 0)

export interface Find {
  word: string
  book: Book
}

/** What `after` has that `before` lacked. */
export function findsBetween(before: readonly Book[], after: readonly Book[]): Find[] {
  return after.flatMap((book, place) =>
    book.found
      .filter((word) => !before[place]?.found.includes(word))
      .map((word) => ({ word, book })),
  )
}
