import { percentile, printBenchmark, type BenchmarkRow } from '@lexicade/config/benchmark'
import { addExtraGlyphs } from '../../src/content/list/extra-glyphs.ts'
import { MACHINES } from '../../src/content/list/machines.ts'
import { planWordStage } from '../../src/content/list/word-stage.ts'

const USUAL = `bed,sofa,baño,chair,apple,window,kitchen,o'clock,T-shirt,wardrobe,elephant,breakfast,
dormitorio,living room,supermarket,swimming pool,washing machine`.split(/,\n?/)
const LONGEST = ['internationalisation', 'electrodomésticos', 'the day before yesterday']
const TURNS = 3 * MACHINES.length

function costOf(word: string, turn: number): number {
  const start = process.cpuUsage()
  planWordStage(word, turn).finish()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

const costsOf = (words: readonly string[]): number[] =>
  words.flatMap((word) => Array.from({ length: TURNS }, (_, turn) => costOf(word, turn)))

function rowOf(name: string, costs: readonly number[]): BenchmarkRow {
  const detail = `median ${percentile(costs, 0.5).toFixed(0)} ms of ${costs.length} stages`
  return { name, value: percentile(costs, 0.99), unit: 'ms', atMost: 100, detail }
}

export function benchmarkStages(): void {
  addExtraGlyphs()
  // Processor time includes the compiler's threads, so the code is compiled first.
  costsOf(['warming'])
  printBenchmark('Fall Words: making and proving a word’s stage, 99th percentile', [
    rowOf('Terms of 3 to 15 characters', costsOf(USUAL)),
    rowOf('Terms of 17 to 24 characters', costsOf(LONGEST)),
  ])
}
