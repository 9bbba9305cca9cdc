import type { Bank, Category } from '../../content/bank.ts'

/** A word that can be dealt in `home`, and seems to belong in `decoy`. */
export interface Lure {
  readonly word: string
  readonly home: Category
  readonly decoy: Category
}

export interface BankIndex {
  readonly categories: readonly Category[]
  /** Every category that could claim the word, however barely. */
  fits(word: string): readonly Category[]
  /** The categories in which a player may well put the word. */
  tempts(word: string): readonly Category[]
  /** The lures worth planting that lead into or out of a category. */
  lures(category: Category): readonly Lure[]
}

export function shareFamily(first: Category, second: Category): boolean {
  return first === second || first.families.some((family) => second.families.includes(family))
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key)
  if (list) list.push(value)
  else lists.set(key, [value])
}

export function indexBank({ categories }: Bank): BankIndex {
  const fits = new Map<string, Category[]>()
  const tempts = new Map<string, Category[]>()
  for (const category of categories) {
    const tempting = [...category.members, ...category.alsoFits]
    for (const word of tempting) append(tempts, word, category)
    for (const word of [...tempting, ...category.barelyFits]) append(fits, word, category)
  }

  const lures = new Map<Category, Lure[]>()
  // A word lured out of “things with holes” leaves room for any of the endless things with holes.
  for (const home of categories.filter(({ style }) => style !== 'lateral')) {
    for (const word of home.members) {
      for (const decoy of tempts.get(word) ?? []) {
        if (shareFamily(home, decoy)) continue
        const lure = { word, home, decoy }
        append(lures, home, lure)
        append(lures, decoy, lure)
      }
    }
  }

  return {
    categories,
    fits: (word) => fits.get(word) ?? [],
    tempts: (word) => tempts.get(word) ?? [],
    lures: (category) => lures.get(category) ?? [],
  }
}
