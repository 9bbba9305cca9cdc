import {
  type BenchmarkRow,
  elapsedMs,
  percentile,
  printBenchmark,
} from '@lexicade/config/benchmark'
import { LIST_LIMITS, type Entry } from '@lexicade/word-data/word-list'
import { startList } from '../src/rules/list/deal.ts'
import { createPlanner } from '../src/rules/list/plan.ts'

const RUNS = 200
const LIMIT_MS = 100

const KINDS: Record<string, (at: number) => Omit<Entry, 'term'>> = {
  'in groups of five': (at) => ({ meaning: `sense ${at}`, group: `group ${at % 100}` }),
  'with meanings': (at) => ({ meaning: `a thing that is known by the number ${at}` }),
  'that share two meanings': (at) => ({ meaning: at % 2 ? 'noun' : 'verb' }),
  'with nothing else': () => ({}),
}

/** The first board costs most: the list is indexed, and every board is planned to count them. */
function firstBoardRow([kind, restOf]: [string, (typeof KINDS)[string]]): BenchmarkRow {
  const items = Array.from({ length: LIST_LIMITS.entries }, (_, at) => at)
  const entries = items.map((at) => ({ term: `word ${at}`, ...restOf(at) }))
  const times = Array.from({ length: RUNS }, (_, run) =>
    elapsedMs(() =>
      startList(createPlanner({ title: kind, lang: 'en', entries }), items, `${run}`),
    ),
  )
  return {
    name: `A board from ${items.length} words ${kind}, 99th percentile`,
    value: percentile(times, 0.99),
    unit: 'ms',
    atMost: LIMIT_MS,
    detail: `median ${percentile(times, 0.5).toFixed(1)} ms over ${RUNS}`,
  }
}

printBenchmark('Categories, word lists', Object.entries(KINDS).map(firstBoardRow))
