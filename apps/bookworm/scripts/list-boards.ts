import { elapsedMs, percentile, type BenchmarkRow } from '@lexicade/config/benchmark'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { createListRules } from '../src/rules/list/list-rules.ts'
import { startList } from '../src/rules/list/list-turn.ts'
import { createTerms } from '../src/rules/list/terms.ts'

const ENTRIES = 200
const ROUNDS = 5

/** Times every board of a long list, with fire. Every other term is two words, of up to 20 letters. */
export function listBoardRow(dictionary: Dictionary): BenchmarkRow {
  const random = createRandom(seedRandom('bench'))
  const words = [...dictionary.words()].filter((word) => word.length <= 10)
  const entries = Array.from({ length: ENTRIES }, (_, item) => ({
    term: random.pick(words) + (item % 2 === 0 ? '' : ` ${random.pick(words)}`),
  }))
  const terms = createTerms({ title: 'Bench', lang: 'en', entries })
  const setup = { dictionary, terms, items: [...entries.keys()], hasFire: true }
  const step = createListRules(setup)
  const times: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    times.push(elapsedMs(() => startList(setup, String(round))))
    let state = startList(setup, String(round))
    const answer = (): unknown =>
      ({ state } = step(state, { type: 'play', path: state.answerPath }))
    for (let entry = 1; entry < ENTRIES; entry++) times.push(elapsedMs(answer))
  }
  return {
    name: 'Making a board for a word list, 99th percentile',
    value: percentile(times, 0.99),
    unit: 'ms',
    atMost: 100,
    detail: `median ${percentile(times, 0.5).toFixed(2)} ms, ${times.length} boards`,
  }
}
