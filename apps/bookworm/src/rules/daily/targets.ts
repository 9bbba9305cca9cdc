import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { lettersOf } from '../board.ts'
import { casual, good, type Bot } from '../bots.ts'
import type { RoundState } from '../round-state.ts'
import { createRules } from '../rules.ts'
import { findWords } from '../search.ts'
import type { Targets } from './medals.ts'

const CASUAL_GAMES = 16
const KEEN_GAMES = 7
const KEEN_SIGHT = 0.25
/** A target is the score that all but this share of a bot's games reach. */
const BRONZE_SHORTFALL = 0.2
const GOLD_SHORTFALL = 0.3
const LEAST_BRONZE = 500
const LEAST_GOLD_TO_BRONZE = 4

/** The good bot always plays a board the same way. This one notices only some of its words. */
const keen: Bot = (view) => {
  const words = new Set(view.commonWords.map(({ word }) => word))
  const seen = new Set([...words].filter(() => view.random.float() < KEEN_SIGHT))
  return good({ ...view, commonWords: view.commonWords.filter(({ word }) => seen.has(word)) })
}

/** Lets `bot` play a daily to its end. */
export function playOut(
  dictionary: Dictionary,
  round: RoundState,
  bot: Bot,
  seed: string,
): RoundState {
  const step = createRules(dictionary, { notesMissed: false })
  const random = createRandom(seedRandom(seed))
  let state = round
  while (!state.ending) {
    const commonWords = findWords(dictionary, lettersOf(state.board), 'common')
    const choice = bot({ board: state.board, commonWords, dictionary, random })
    state = step(state, choice ? { type: 'play', path: choice.path } : { type: 'scramble' }).state
  }
  return state
}

/** To two significant figures, in arithmetic that every browser does alike. */
function roundDown(score: number): number {
  const digits = String(Math.floor(score))
  return Number(digits.slice(0, 2).padEnd(digits.length, '0'))
}

/** A daily's targets, from seeded games on its own board. The common words are enough. */
export function setTargets(dictionary: Dictionary, round: RoundState): Targets {
  function reachedBy(bot: Bot, games: number, shortfall: number): number {
    const scores = Array.from(
      { length: games },
      (_, game) => playOut(dictionary, round, bot, `target:${round.id}:${game}`).score,
    )
    return scores.sort((one, other) => one - other)[Math.floor(games * shortfall)] ?? 0
  }
  const bronze = Math.max(LEAST_BRONZE, reachedBy(casual, CASUAL_GAMES, BRONZE_SHORTFALL))
  const gold = Math.max(LEAST_GOLD_TO_BRONZE * bronze, reachedBy(keen, KEEN_GAMES, GOLD_SHORTFALL))
  // Scores grow by multiplying, so halfway is the geometric mean.
  return [roundDown(bronze), roundDown(Math.sqrt(bronze * gold)), roundDown(gold)]
}
