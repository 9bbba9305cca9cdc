import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { Category } from '../../content/bank.ts'

/** A set of tiles: bit `n` stands for the board's word `n`. */
type TileSet = number

/** For each category that could claim enough of `words` for a group, the places of those words. */
export function findClaims(
  words: readonly string[],
  categoriesOf: (word: string) => readonly Category[],
): [Category, number[]][] {
  const claims = new Map<Category, number[]>()
  words.forEach((word, place) => {
    for (const category of categoriesOf(word)) {
      claims.set(category, [...(claims.get(category) ?? []), place])
    }
  })
  return [...claims].filter(([, places]) => places.length >= GROUP_SIZE)
}

function subsets(places: readonly number[], size: number): TileSet[] {
  if (size === 0) return [0]
  return places.flatMap((place, at) =>
    subsets(places.slice(at + 1), size - 1).map((rest) => rest | (1 << place)),
  )
}

/** Covering the lowest free tile first meets each partition exactly once. */
function* exactCovers(free: TileSet, groups: readonly TileSet[]): Generator<TileSet[]> {
  if (free === 0) {
    yield []
    return
  }
  const lowest = free & -free
  const possible = groups.filter((group) => (group & free) === group)
  for (const group of possible.filter((each) => each & lowest)) {
    for (const rest of exactCovers(free & ~group, possible)) yield [group, ...rest]
  }
}

/** Every way to split `words` into groups that each fit some category, found one at a time. */
export function* solutions(
  words: readonly string[],
  categoriesOf: (word: string) => readonly Category[],
): Generator<string[][]> {
  const claims = findClaims(words, categoriesOf)
  const groups = new Set(claims.flatMap(([, places]) => subsets(places, GROUP_SIZE)))
  for (const cover of exactCovers((1 << words.length) - 1, [...groups])) {
    yield cover.map((group) => words.filter((_, place) => group & (1 << place)))
  }
}
