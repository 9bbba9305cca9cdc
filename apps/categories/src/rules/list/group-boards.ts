import type { Random } from '@lexicade/engine-core/random'
import { GROUP_COUNT, GROUP_SIZE } from '@lexicade/word-data/puzzle'
import type { Entry } from '@lexicade/word-data/word-list'

const MIN_GROUP_SIZE = 3
/** A longer term needs the wider tile of a pair. */
const MAX_TERM_LENGTH = 30
/** How many groups are tried for one board, which keeps a long list quick. */
const MAX_TRIES = 12

/** The entries of each group on a board, or `undefined` if no two groups can make one. */
export type GroupDealer = (due: ReadonlySet<number>, random: Random) => number[][] | undefined

const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'")

interface Group {
  items: number[]
  /** Every term that the list puts in it. */
  terms: Set<string>
}

export function createGroupDealer(
  entries: readonly Entry[],
  usable: readonly number[],
): GroupDealer {
  const terms = entries.map(({ term }) => fold(term))
  const termOf = (item: number): string => terms[item] ?? ''
  const byName = new Map<string, Group>()
  for (const [item, { term, group: name }] of entries.entries()) {
    if (!name) continue
    const group = byName.get(fold(name)) ?? { items: [], terms: new Set() }
    const fits = term.length <= MAX_TERM_LENGTH && usable.includes(item)
    if (fits && !group.terms.has(termOf(item))) group.items.push(item)
    group.terms.add(termOf(item))
    byName.set(fold(name), group)
  }
  const groups = [...byName.values()].filter(({ items }) => items.length >= MIN_GROUP_SIZE)

  /** Leaves out any word that the list also puts in another of these groups. */
  const unambiguous = (chosen: readonly Group[]): number[][] =>
    chosen.map((group) =>
      group.items.filter((item) =>
        chosen.every((other) => other === group || !other.terms.has(termOf(item))),
      ),
    )

  return (due, random) => {
    const dueIn = (items: readonly number[]): number[] => items.filter((item) => due.has(item))
    const ranked = groups
      .map((group) => ({ group, count: Math.min(GROUP_SIZE, dueIn(group.items).length) }))
      .sort((first, second) => second.count - first.count)
    let chosen: Group[] = []
    let size = GROUP_SIZE
    for (const { group, count } of ranked.slice(0, MAX_TRIES)) {
      const members = unambiguous([...chosen, group])
      const smallest = Math.min(size, ...members.map(({ length }) => length))
      // A group that only fills the board may not make the others smaller.
      if (smallest < (count > 0 || chosen.length < 2 ? MIN_GROUP_SIZE : size)) continue
      if (dueIn(members[0] ?? []).length === 0) continue
      chosen = [...chosen, group]
      size = smallest
      if (chosen.length === GROUP_COUNT) break
    }
    if (chosen.length < 2) return undefined
    return unambiguous(chosen).map((items) =>
      [...new Set([...dueIn(items), ...random.shuffle(items)])].slice(0, size),
    )
  }
}
