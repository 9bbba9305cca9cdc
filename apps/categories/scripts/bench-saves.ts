import { medianMs, printBenchmark } from '@lexicade/config/benchmark'
import { saveRound } from '@lexicade/engine-core/rounds'
import { openSave } from '@lexicade/engine-core/save'
import { startRound } from '../src/rules/step.ts'
import { progressFormat, roundsFormat } from '../src/save.ts'
import { progressAfterYears } from './years-of-play.ts'

const RUNS = 41

function costsAfter(years: number): { move: number; open: number; kB: number } {
  const text = JSON.stringify({ version: progressFormat.version, data: progressAfterYears(years) })
  const items = new Map([[`lexicade:bench:${progressFormat.name}`, text]])
  const storage = {
    getItem: (key: string): string | null => items.get(key) ?? null,
    setItem: (key: string, value: string): void => void items.set(key, value),
  }
  const home = { app: 'bench', storage }
  const save = openSave(progressFormat, home)
  const move = (): void =>
    save.update((data) => saveRound(roundsFormat, data, ['level=1', startRound('bench')]))
  return {
    move: medianMs(move, RUNS),
    open: medianMs(() => openSave(progressFormat, home), RUNS),
    kB: text.length / 1000,
  }
}

// Warms up the JIT compiler.
costsAfter(1)
const [usual, tenfold] = [costsAfter(1), costsAfter(10)]

printBenchmark(
  'Categories saves: 10 years of dailies against 1 year',
  (
    [
      ['One saved move', 'move', 'ms'],
      ['Opening the save', 'open', 'ms'],
      ['Size', 'kB', 'kB'],
    ] as const
  ).map(([name, key, unit]) => ({
    name,
    value: tenfold[key] / usual[key],
    unit: '×',
    atMost: 10,
    detail: `${usual[key].toFixed(1)} ${unit}, then ${tenfold[key].toFixed(1)} ${unit}`,
  })),
)
