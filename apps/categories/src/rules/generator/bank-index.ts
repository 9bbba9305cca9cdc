import type { Bank, Category } from '../../content/bank.ts'

/** A word that belongs to `home`, but also seems to fit `decoy`. */
export interface RedHerring {
  readonly word: string
  readonly home: Category
  readonly decoy: Category
}

export interface BankIndex {
  readonly categories: readonly Category[]
  /** Every category that the word fits, even on a technicality. */
  fits(word: string): readonly Category[]
  /** The categories in which a player may well put the word. */
  fitsWell(word: string): readonly Category[]
  /** The usable red herrings that have this category as their home or their decoy. */
  redHerrings(category: Category): readonly RedHerring[]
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
  const fitsWell = new Map<string, Category[]>()
  for (const category of categories) {
    const convincing = [...category.members, ...category.alsoFits]
    for (const word of convincing) append(fitsWell, word, category)
    for (const word of [...convincing, ...category.barelyFits]) append(fits, word, category)
  }

  const redHerrings = new Map<Category, RedHerring[]>()
  // Lateral categories, such as “things with holes”, fit many words that the bank does not list.
  // If one of their members also fitted another group, such a word could give a second solution.
  for (const home of categories.filter(({ style }) => style !== 'lateral')) {
    for (const word of home.members) {
      for (const decoy of fitsWell.get(word) ?? []) {
        if (shareFamily(home, decoy)) continue
        const herring = { word, home, decoy }
        append(redHerrings, home, herring)
        append(redHerrings, decoy, herring)
      }
    }
  }

  return {
    categories,
    fits: (word) => fits.get(word) ?? [],
    fitsWell: (word) => fitsWell.get(word) ?? [],
    redHerrings: (category) => redHerrings.get(category) ?? [],
  }
}
