/** The item with the highest ranks, compared in order. The earliest wins a tie. */
export function highest<T>(items: readonly T[], ranksOf: (item: T) => number[]): T | undefined {
  let best: { item: T; ranks: number[] } | undefined
  for (const item of items) {
    const ranks = ranksOf(item)
    const lead = ranks.map((rank, index) => rank - (best?.ranks[index] ?? -Infinity)).find(Boolean)
    if (lead !== undefined && lead > 0) best = { item, ranks }
  }
  return best?.item
}
