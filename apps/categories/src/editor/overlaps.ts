import type { PuzzleGroup } from '@lexicade/word-data/puzzle'
import type { Category } from '../content/bank.ts'
import type { BankIndex } from '../rules/generator/bank-index.ts'

/** A word of `group` that the bank would also put in `other`. Both are indices. */
export interface Overlap {
  word: string
  group: number
  other: number
}

/** A group is taken for a bank's category once this many of its words fit that. */
const MIN_SHARED_WORDS = 3

const asBankWord = (text: string): string => text.replace(/\s+/g, ' ').trim().toUpperCase()

/** The categories that have the group's title, or else those that fit the most of its words. */
function categoriesLike({ title, words }: PuzzleGroup, bank: BankIndex): Category[] {
  const counts = new Map<Category, number>()
  for (const word of new Set(words.map(asBankWord))) {
    for (const category of bank.fitsWell(word))
      counts.set(category, (counts.get(category) ?? 0) + 1)
  }
  const candidates = [...counts.keys()]
  const named = candidates.filter((each) => asBankWord(each.title) === asBankWord(title))
  const most = Math.max(MIN_SHARED_WORDS, ...counts.values())
  return named.length > 0 ? named : candidates.filter((each) => counts.get(each) === most)
}

export function findOverlaps(groups: readonly PuzzleGroup[], bank: BankIndex): Overlap[] {
  const likes = groups.map((group) => categoriesLike(group, bank))
  return groups.flatMap(({ words }, group) =>
    [...new Set(words)].flatMap((word) => {
      const fits = bank.fitsWell(asBankWord(word))
      return likes.flatMap((categories, other) =>
        other !== group && categories.some((each) => fits.includes(each))
          ? [{ word: word.trim(), group, other }]
          : [],
      )
    }),
  )
}
