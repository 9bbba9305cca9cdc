/** Leaves room for a copy's number in ids of a limited length. */
const STEM_LENGTH = 24

export interface Authored<T> {
  /** Equal for two items that are the same work, whatever their ids. */
  contentOf(item: T): string
  idOf(item: T): string
  withId(item: T, id: string): T
  /** Joins what two copies of the same work hold beside it. By default, mine stays as it is. */
  join?(mine: T, theirs: T): T
}

/**
 * A save's `merge` for things that people write. One that differs between two devices is kept
 * twice, as neither may be the better one.
 */
export function mergeKeepingBoth<T>(
  mine: readonly T[],
  theirs: readonly T[],
  { contentOf, idOf, withId, join = (kept) => kept }: Authored<T>,
): T[] {
  const merged = [...mine]
  const places = new Map(mine.map((item, place) => [contentOf(item), place]))
  const ids = new Set(mine.map(idOf))

  function freeId(wanted: string): string {
    let id = wanted
    for (let copy = 2; ids.has(id); copy++) id = `${wanted.slice(0, STEM_LENGTH)}-${copy}`
    ids.add(id)
    return id
  }

  for (const item of theirs) {
    const content = contentOf(item)
    const place = places.get(content) ?? merged.length
    const twin = merged[place]
    merged[place] = twin === undefined ? withId(item, freeId(idOf(item))) : join(twin, item)
    places.set(content, place)
  }
  return merged
}
