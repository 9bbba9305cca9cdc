import type { BenchmarkRow } from '@lexicade/config/benchmark'
import { addDays } from '@lexicade/engine-core/calendar'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { medalFor, type Medal } from '../../src/rules/daily/medals.ts'
import { playOut, setTargets } from '../../src/rules/daily/targets.ts'
import { FIRST_TWIST_DAILY, startDaily } from '../../src/rules/start.ts'
import { BOTS } from './bots.ts'

/** Four of each twist. */
export const DAILY_DATES = 28
/** On each date. The good bot draws no lots, so it has only one game to play. */
const GAMES = { careless: 5, casual: 10, good: 1 }

type BotName = keyof typeof GAMES

interface Game {
  bot: BotName
  medal: Medal | undefined
  isBurned: boolean
}

function playDate(dictionary: Dictionary, day: number): Game[] {
  const round = startDaily(dictionary, addDays(FIRST_TWIST_DAILY, day))
  const targets = setTargets(dictionary, round)
  return (Object.keys(GAMES) as BotName[]).flatMap((bot) =>
    Array.from({ length: GAMES[bot] }, (_, game) => {
      // No target is set with a seed of this form.
      const { score, ending } = playOut(dictionary, round, BOTS[bot], `trial:${day}:${game}`)
      return { bot, medal: medalFor(score, targets), isBurned: ending === 'burned' }
    }),
  )
}

/** The medals that each bot earns on the first dailies that have them, and how often it burns. */
export function measureDailies(dictionary: Dictionary, dates: number): BenchmarkRow[] {
  const games = Array.from({ length: dates }, (_, day) => playDate(dictionary, day)).flat()
  function share(bot: BotName, name: string, counts: (game: Game) => boolean): BenchmarkRow {
    const own = games.filter((game) => game.bot === bot)
    const value = (100 * own.filter(counts).length) / own.length
    return { name: `${bot}: ${name}`, value, unit: '%', detail: `${own.length} dailies` }
  }
  return [
    { ...share('careless', 'burned', ({ isBurned }) => isBurned), atLeast: 80 },
    { ...share('careless', 'any medal', ({ medal }) => medal !== undefined), atMost: 10 },
    { ...share('casual', 'burned', ({ isBurned }) => isBurned), atMost: 15 },
    { ...share('casual', 'bronze', ({ medal }) => medal === 'Bronze'), atLeast: 65 },
    { ...share('casual', 'no medal', ({ medal }) => medal === undefined), atLeast: 10 },
    { ...share('good', 'burned', ({ isBurned }) => isBurned), atMost: 5 },
    { ...share('good', 'gold', ({ medal }) => medal === 'Gold'), atLeast: 80 },
  ]
}
