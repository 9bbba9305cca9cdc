import type { Random } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { lettersOf, rowOf, spell, type Board, type Path } from './board.ts'
import { twistOf } from './daily/twists.ts'
import { firesOn, isFatal } from './fire.ts'
import { highest } from './highest.ts'
import type { RoundState, ScoredWord } from './round-state.ts'
import { GOLD_LENGTH, pointsFor } from './scoring.ts'
import { findWords, type Find } from './search.ts'

const MISSED_WORDS_KEPT = 3

/** Ranks paths for `highest`: first by surviving, then by putting out the lowest fires. */
export function safetyOn(board: Board): (path: Path) => number[] {
  const fires = firesOn(board)
  return (path) => [
    fires.length > 0 && isFatal(board, path) ? 0 : 1,
    fires.reduce((sum, cell) => sum + (path.includes(cell) ? 2 ** rowOf(cell) : 0), 0),
  ]
}

export const familiarity = (dictionary: Dictionary, word: string): number =>
  Number(dictionary.commonness(word) === 'very-common')

/** A safe, familiar word that fights the fire and earns gold, though not the best on the board. */
export function chooseHint(
  dictionary: Dictionary,
  board: Board,
  commonWords: readonly Find[],
): Find | undefined {
  const safety = safetyOn(board)
  return highest(commonWords, ({ word, path }) => [
    ...safety(path),
    familiarity(dictionary, word),
    -Math.abs(word.length - GOLD_LENGTH),
    pointsFor(board, path),
  ])
}

/** The first tile of a rarer word that survives the fire. It goes unnamed, as it may be unfit for a classroom. */
export function findRescue(dictionary: Dictionary, board: Board): Find | undefined {
  const rescues = findWords(dictionary, lettersOf(board), 'all').filter(
    ({ path }) => !isFatal(board, path),
  )
  const path = highest(rescues, ({ word }) => [-word.length])?.path.slice(0, 1)
  return path && { word: spell(board, path), path }
}

/** A word that is on the board now: a familiar one, and long enough for gold, where there is one. */
export function chooseBonusWord(
  dictionary: Dictionary,
  random: Random,
  commonWords: readonly Find[],
): string | undefined {
  const words = random.shuffle([...new Set(commonWords.map(({ word }) => word))])
  return highest(words, (word) => [
    Math.min(word.length, GOLD_LENGTH),
    familiarity(dictionary, word),
    Number(!word.endsWith('S')),
  ])
}

/** The game's missed words, once `played` has been chosen from among `commonWords`. */
export function noteMissed(
  state: RoundState,
  commonWords: readonly Find[],
  played: ScoredWord,
): ScoredWord[] {
  const known = new Set([...state.played, played].map(([word]) => word))
  const twist = twistOf(state.start)
  const options = commonWords
    .filter(({ word }) => !known.has(word))
    .map(({ word, path }): ScoredWord => [
      word,
      pointsFor(state.board, path, state.bonusWord, twist),
    ])
    .filter(([, points]) => points > played[1])
  return [...state.missed, ...options]
    .sort((one, other) => other[1] - one[1])
    .filter(([word]) => !known.has(word) && Boolean(known.add(word)))
    .slice(0, MISSED_WORDS_KEPT)
}
