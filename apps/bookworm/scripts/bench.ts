import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import {
  elapsedMs,
  medianMs,
  percentile,
  printBenchmark,
  type BenchmarkRow,
} from '@lexicade/config/benchmark'
import { addDays } from '@lexicade/engine-core/calendar'
import { saveRound } from '@lexicade/engine-core/rounds'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { readDictionary } from '@lexicade/word-data/node'
import { NO_PROGRESS, type Progress } from '../src/rules/progress.ts'
import type { RoundState } from '../src/rules/round-state.ts'
import { createRules } from '../src/rules/rules.ts'
import { findWords } from '../src/rules/search.ts'
import { startDaily, dealStart } from '../src/rules/start.ts'
import { roundsFormat } from '../src/save.ts'
import { BOTS } from './balance/bots.ts'
import { runTrial } from './balance/trial.ts'
import { listBoardRow } from './list-boards.ts'
import { buildTrie, findWordsInTrie } from './object-trie.ts'

const BOARDS = 100
const GAMES_PER_BOT = 5
const DAYS_A_YEAR = 365

setFlagsFromString('--expose-gc')
const collectGarbage: () => void = runInNewContext('gc')

async function usedMegabytes(): Promise<number> {
  // Buffers are freed a moment after the collection that finds them.
  for (let pass = 0; pass < 3; pass++) {
    collectGarbage()
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return (heapUsed + arrayBuffers) / 1e6
}

async function weigh<T>(make: () => T | Promise<T>): Promise<[made: T, megabytes: number]> {
  const before = await usedMegabytes()
  const made = await make()
  return [made, (await usedMegabytes()) - before]
}

const remember = (progress: Progress, state: RoundState): Progress =>
  saveRound(roundsFormat, progress, [state.id, state])

function moveRow(dictionary: Dictionary): BenchmarkRow {
  const step = createRules(dictionary)
  const moves = Object.values(BOTS).flatMap((bot) =>
    Array.from(
      { length: GAMES_PER_BOT },
      (_, seed) => runTrial(dictionary, bot, seed).history,
    ).flat(),
  )
  const times = moves.map(({ game, action }) =>
    elapsedMs(() => JSON.stringify(remember(NO_PROGRESS, step(game, action).state))),
  )
  return {
    name: 'A whole move with its refill and save, 99th percentile',
    value: percentile(times, 0.99),
    unit: 'ms',
    atMost: 16,
    detail: `median ${percentile(times, 0.5).toFixed(2)} ms, ${times.length} moves`,
  }
}

function savingMs(state: RoundState, years: number): number {
  const days = Array.from({ length: years * DAYS_A_YEAR }, (_, day) => [
    addDays('2027-01-02', day),
    day,
  ])
  const progress = { ...NO_PROGRESS, dailies: Object.fromEntries(days) }
  return medianMs(() => JSON.stringify(remember(progress, state)), 101)
}

// The first load also brings in Node's own code for streams, which is no part of the dictionary.
await readDictionary()
const [dictionary, dictionaryMb] = await weigh(() => readDictionary('english-v2'))
const move = moveRow(dictionary)
const listBoard = listBoardRow(dictionary)
const [trie, trieMb] = await weigh(() => buildTrie(dictionary.words()))
const boards = Array.from(
  { length: BOARDS },
  (_, seed) => dealStart(dictionary, 'classic', `bench:${seed}`).letters,
)
const msPerBoard = (search: (letters: string) => unknown): number =>
  medianMs(() => boards.forEach(search)) / BOARDS
const ours = msPerBoard((letters) => findWords(dictionary, letters, 'all'))
const theirs = msPerBoard((letters) => findWordsInTrie(trie, letters))
const daily = startDaily(dictionary, '2027-01-01')
const [oneYear, tenYears] = [savingMs(daily, 1), savingMs(daily, 10)]

printBenchmark('Bookworm', [
  {
    name: 'Finding every word on a board, against an object trie',
    value: theirs / ours,
    unit: '×',
    atLeast: 4,
    detail: `${ours.toFixed(2)} ms against ${theirs.toFixed(2)} ms`,
  },
  {
    name: 'The dictionary in memory',
    value: dictionaryMb,
    unit: 'MB',
    atMost: 2,
    detail: `an object trie takes ${trieMb.toFixed(0)} MB`,
  },
  move,
  listBoard,
  {
    name: 'Saving a move after 10 years of dailies, against 1',
    value: tenYears / oneYear,
    unit: '×',
    detail: `${tenYears.toFixed(2)} ms against ${oneYear.toFixed(2)} ms`,
  },
])
