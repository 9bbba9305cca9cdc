import { GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { Category } from '../../content/bank.ts'

/** A set of tiles: bit `n` stands for the board's word `n`. */
type TileSet = number

/** Each category that fits enough of `words` to form a group, with the indices of those words. */
export function findCandidates(
  words: readonly string[],
  categoriesOf: (word: string) => readonly Category[],
): [Category, number[]][] {
  const candidates = new Map<Category, number[]>()
  words.forEach((word, tile) => {
    for (const category of categoriesOf(word)) {
      candidates.set(category, [...(candidates.get(category) ?? []), tile])
    }
  })
  return [...candidates].filter(([, tiles]) => tiles.length >= GROUP_SIZE)
}

function subsets(tiles: readonly number[], size: number): TileSet[] {
  if (size === 0) return [0]
  return tiles.flatMap((tile, at) =>
    subsets(tiles.slice(at + 1), size - 1).map((rest) => rest | (1 << tile)),
  )
}

/** Always covers the lowest free tile next, so that no partition is found twice. */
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
  const candidates = findCandidates(words, categoriesOf)
  const groups = new Set(candidates.flatMap(([, tiles]) => subsets(tiles, GROUP_SIZE)))
  for (const cover of exactCovers((1 << words.length) - 1, [...groups])) {
    yield cover.map((group) => words.filter((_, tile) => group & (1 << tile)))
  }
}
