import { RANKS, type Outfit, type Rank } from '../../content/library/ranks.ts'
import type { Progress } from '../progress.ts'
import { booksOf, isComplete, type Book } from './books.ts'
import type { Library } from './library.ts'

/** What each different word, complete book, finished daily and level past the first is worth. */
export const POINTS = { word: 1, book: 20, daily: 5, level: 10 }

/** All that a player has earned. It is worked out from the saves, and never stored. */
export interface Standing {
  books: readonly Book[]
  points: number
  rank: Rank
  next: Rank | undefined
  outfit: Outfit
}

export function standingOf(
  { words, outfit }: Library,
  { records, dailies }: Pick<Progress, 'records' | 'dailies'>,
): Standing {
  const books = booksOf(words)
  const points =
    POINTS.word * words.length +
    POINTS.book * books.filter(isComplete).length +
    POINTS.daily * Object.keys(dailies).length +
    POINTS.level * (records.level - 1)
  const earned = RANKS.filter((rank) => rank.points <= points)
  const rank = earned.at(-1) ?? RANKS[0]
  const worn = earned.find(({ id }) => id === outfit) ?? rank
  return { books, points, rank, next: RANKS[earned.length], outfit: worn.id }
}
