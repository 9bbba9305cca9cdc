// Array's own `with` and `toSpliced` need Chrome 110, which many school Chromebooks never got.

/** A copy of `items` with `count` taken out at `start`, and `added` in their place. */
export function spliced<T>(items: readonly T[], start: number, count: number, ...added: T[]): T[] {
  const copy = [...items]
  copy.splice(start, count, ...added)
  return copy
}

/** A copy of `items` with the one at `index` replaced. */
export function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  return spliced(items, index, 1, item)
}
