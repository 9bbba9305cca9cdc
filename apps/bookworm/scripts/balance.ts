import { printBenchmark } from '@lexicade/config/benchmark'
import { readDictionary } from '@lexicade/word-data/node'
import { measureBalance, meetsTarget, SEEDS } from './balance/figures.ts'

const seeds = Number(process.argv[2] ?? SEEDS)
if (!Number.isInteger(seeds) || seeds < 1) {
  console.error(`The number of seeds must be a whole number above 0, not "${process.argv[2]}".`)
  process.exit(1)
}

const rows = measureBalance(await readDictionary('english-v2'), seeds)
printBenchmark(`Bookworm balance, ${seeds} seeds for each bot`, rows)
process.exitCode = rows.every(meetsTarget) ? 0 : 1
