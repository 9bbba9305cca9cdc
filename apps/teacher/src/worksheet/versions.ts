import type { Random } from '@lexicade/engine-core/random'

export type Version = 'A' | 'B'

export interface SheetOptions {
  /** Pupils side by side get A and B. A single version is A, with no letter on it. */
  hasTwoVersions: boolean
  /** A line to write on, in place of choices. */
  isWritten: boolean
  hasKey: boolean
}

/** A shuffle that leaves nothing in its place: version B shares no number with A. */
export function displace<Item>(items: readonly Item[], random: Random): Item[] {
  const cycle = random.shuffle([...items.keys()])
  const moved = [...items]
  cycle.forEach((from, at) => (moved[cycle[(at + 1) % cycle.length] ?? 0] = items[from] as Item))
  return moved
}

/** `undefined` stands for the only version. */
export const versionsOf = ({ hasTwoVersions }: SheetOptions): (Version | undefined)[] =>
  hasTwoVersions ? ['A', 'B'] : [undefined]
