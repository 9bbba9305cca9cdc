export interface BenchmarkRow {
  name: string
  value: number
  /** Such as `ms`, `kB` or `×`. */
  unit: string
  atLeast?: number
  atMost?: number
  /** The raw figures behind a ratio. */
  detail?: string
}

/** The value below which `fraction` of the samples lie. */
export function percentile(samples: readonly number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b)
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * fraction))] ?? Number.NaN
}

export function elapsedMs(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** The median time of `work`, after one run that warms the compiler. */
export function medianMs(work: () => unknown, runs = 7): number {
  work()
  return percentile(
    Array.from({ length: runs }, () => elapsedMs(work)),
    0.5,
  )
}

function verdict({ value, atLeast, atMost }: BenchmarkRow): string {
  if (atLeast !== undefined) return `${value >= atLeast ? 'meets' : 'MISSES'} ≥ ${atLeast}`
  if (atMost !== undefined) return `${value <= atMost ? 'meets' : 'MISSES'} ≤ ${atMost}`
  return ''
}

export function printBenchmark(title: string, rows: readonly BenchmarkRow[]): void {
  console.log(`\n${title}`)
  for (const row of rows) {
    const figure = `${Number(row.value.toPrecision(3))} ${row.unit}`
    const columns = [row.name.padEnd(56), figure.padStart(10), verdict(row).padEnd(14), row.detail]
    console.log(`  ${columns.join('  ').trimEnd()}`)
  }
}
