import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { lettersOf, SIZE, type Board } from '../../src/rules/board.ts'
import { firesOn } from '../../src/rules/fire.ts'
import { isVowel } from '../../src/rules/letters.ts'
import type { Action, RoundState } from '../../src/rules/round-state.ts'
import { createRules } from '../../src/rules/rules.ts'
import { findWords, type Find } from '../../src/rules/search.ts'
import { startRound, dealStart } from '../../src/rules/start.ts'
import type { Bot } from './bots.ts'

export const MOVE_LIMIT = 600
const LATE_MOVES = { from: 80, to: 119 }
/** Stated again here, so that the trial does not take the rules' word for what is fair. */
const FAIR = { words: 10, longest: 5 }

/** What one bot's game showed. */
export interface Trial {
  game: RoundState
  /** Each action with the game that it was played on. */
  history: { game: RoundState; action: Action }[]
  unfairBoards: number
  unfairSpawns: number
  changedTiles: number
  /** For each older fire on each turn: whether a common word ran through it. */
  fireHadWord: boolean[]
  /** For each late move: the share of vowels in the bottom two rows. */
  lateVowels: number[]
}

function countChanged(before: Board, after: Board): number {
  return after.filter((tile) => {
    const old = before.find(({ id }) => id === tile.id)
    return old && (old.letter !== tile.letter || old.kind !== tile.kind)
  }).length
}

function inspect(trial: Trial, commonWords: readonly Find[]): void {
  const { board, moves } = trial.game
  const last = trial.history.at(-1)
  const words = [...new Set(commonWords.map(({ word }) => word))]
  const hasLongWord = words.some((word) => word.length >= FAIR.longest)
  if (words.length < FAIR.words || !hasLongWord) trial.unfairBoards++
  for (const cell of firesOn(board)) {
    const hasWord = commonWords.some(({ path }) => path.includes(cell))
    const isOld = last?.game.board.some(({ id, kind }) => kind === 'fire' && id === board[cell]?.id)
    if (isOld) trial.fireHadWord.push(hasWord)
    else if (!hasWord) trial.unfairSpawns++
  }
  if (last?.action.type === 'play') trial.changedTiles += countChanged(last.game.board, board)
  if (moves >= LATE_MOVES.from && moves <= LATE_MOVES.to) {
    const bottom = board.slice(-2 * SIZE).map((tile) => tile.letter)
    trial.lateVowels.push(bottom.filter(isVowel).length / bottom.length)
  }
}

/** Lets `bot` play one classic game, and checks every board that it is given. */
export function runTrial(
  dictionary: Dictionary,
  bot: Bot,
  seed: number,
  limit = MOVE_LIMIT,
): Trial {
  const step = createRules(dictionary)
  const random = createRandom(seedRandom(`bot:${seed}`))
  const trial: Trial = {
    game: startRound(dictionary, dealStart(dictionary, 'classic', `trial:${seed}`)),
    history: [],
    unfairBoards: 0,
    unfairSpawns: 0,
    changedTiles: 0,
    fireHadWord: [],
    lateVowels: [],
  }
  while (!trial.game.ending && trial.game.moves < limit) {
    const { game } = trial
    const commonWords = findWords(dictionary, lettersOf(game.board), 'common')
    inspect(trial, commonWords)
    const choice = bot({ board: game.board, commonWords, dictionary, random })
    const action: Action = choice ? { type: 'play', path: choice.path } : { type: 'scramble' }
    trial.history.push({ game, action })
    trial.game = step(game, action).state
  }
  return trial
}
