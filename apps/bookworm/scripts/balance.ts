import { printBenchmark } from '@lexicade/config/benchmark'
import { readDictionary } from '@lexicade/word-data/node'
import { DAILY_DATES, measureDailies } from './balance/daily-figures.ts'
import { measureBalance, meetsTarget, SEEDS } from './balance/figures.ts'

const seeds = Number(process.argv[2] ?? SEEDS)
if (!Number.isInteger(seeds) || seeds < 1) {
  console.error(`The number of seeds must be a whole number above 0, not "${process.argv[2]}".`)
  process.exit(1)
}

const dictionary = await readDictionary('english-v2')
const rows = measureBalance(dictionary, seeds)
printBenchmark(`Bookworm balance, ${seeds} seeds for each bot`, rows)
const dailyRows = measureDailies(dictionary, DAILY_DATES)
printBenchmark(`Bookworm's daily, ${DAILY_DATES} dates`, dailyRows)
process.exitCode = [...rows, ...dailyRows].every(meetsTarget) ? 0 : 1
