import { percentile, type BenchmarkRow } from '@lexicade/config/benchmark'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { BOTS, type Bot } from './bots.ts'
import { MOVE_LIMIT, runTrial, type Trial } from './trial.ts'

export const SEEDS = 200

type Outcome = Omit<Trial, 'history'>

const sum = (values: readonly number[]): number => values.reduce((total, each) => total + each, 0)
const percent = (values: readonly number[]): number => (100 * sum(values)) / values.length

function playAll(dictionary: Dictionary, bot: Bot, seeds: number): Outcome[] {
  return Array.from({ length: seeds }, (_, seed) => {
    const { history: _history, ...outcome } = runTrial(dictionary, bot, seed)
    return outcome
  })
}

function medianMoves(outcomes: readonly Outcome[]): number {
  const lengths = outcomes.map(({ game }) => game.moves)
  return percentile(lengths, 0.5)
}

function fairnessRows(bot: string, outcomes: readonly Outcome[]): BenchmarkRow[] {
  const violations = (name: string, count: (outcome: Outcome) => number): BenchmarkRow => {
    return { name: `${bot}: ${name}`, value: sum(outcomes.map(count)), unit: '', atMost: 0 }
  }
  const share = (name: string, samples: number[], atLeast: number): BenchmarkRow[] => {
    const detail = `${samples.length} samples`
    const row = { name: `${bot}: ${name}`, value: percent(samples), unit: '%', atLeast, detail }
    return samples.length > 0 ? [row] : []
  }
  const boards = `${sum(outcomes.map(({ game }) => game.moves))} boards`
  const fires = outcomes.flatMap(({ fireHadWord }) => fireHadWord.map(Number))
  const vowels = outcomes.flatMap(({ lateVowels }) => lateVowels)
  return [
    { ...violations('unfair boards', (each) => each.unfairBoards), detail: boards },
    violations('fires spawned with no common word', (each) => each.unfairSpawns),
    violations('tiles changed by a refill', (each) => each.changedTiles),
    ...share('older fires with a common word', fires, 98),
    ...share('vowels in the bottom rows, moves 80-119', vowels, 33),
  ]
}

/** Every promise about fairness and difficulty, each with its target. */
export function measureBalance(dictionary: Dictionary, seeds: number): BenchmarkRow[] {
  const careless = playAll(dictionary, BOTS.careless, seeds)
  const casual = playAll(dictionary, BOTS.casual, seeds)
  const good = playAll(dictionary, BOTS.good, seeds)
  const length = (bot: string, outcomes: Outcome[]): BenchmarkRow => {
    return { name: `${bot}: median game`, value: medianMoves(outcomes), unit: 'moves' }
  }
  const losses = percent(good.map(({ game }) => Number(game.ending === 'burned')))
  return [
    { ...length('careless', careless), atLeast: 15 },
    { ...length('careless', careless), atMost: 40 },
    { ...length('casual', casual), atLeast: 60 },
    { ...length('casual', casual), atMost: 150 },
    { ...length('good', good), atLeast: 2 * medianMoves(casual) },
    { name: `good: lost within ${MOVE_LIMIT} moves`, value: losses, unit: '%', atLeast: 95 },
    ...Object.entries({ careless, casual, good }).flatMap(([bot, all]) => fairnessRows(bot, all)),
  ]
}

export function meetsTarget({ value, atLeast, atMost }: BenchmarkRow): boolean {
  return value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity)
}
