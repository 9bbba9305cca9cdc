import type { Random } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { rowOf, type Board, type Path } from './board.ts'
import { firesOn, isFatal } from './fire.ts'
import type { Game, ScoredWord } from './game.ts'
import { GOLD_LENGTH, pointsFor } from './scoring.ts'
import type { Find } from './search.ts'

const MISSED_WORDS_KEPT = 3

/** The item with the highest ranks, compared in order. The earliest wins a tie. */
export function highest<T>(items: readonly T[], ranksOf: (item: T) => number[]): T | undefined {
  let best: { item: T; ranks: number[] } | undefined
  for (const item of items) {
    const ranks = ranksOf(item)
    const lead = ranks.map((rank, index) => rank - (best?.ranks[index] ?? -Infinity)).find(Boolean)
    if (lead !== undefined && lead > 0) best = { item, ranks }
  }
  return best?.item
}

/** Ranks paths for `highest`: first by surviving, then by putting out the lowest fires. */
export function safetyOn(board: Board): (path: Path) => number[] {
  const fires = firesOn(board)
  return (path) => [
    fires.length > 0 && isFatal(board, path) ? 0 : 1,
    fires.reduce((sum, cell) => sum + (path.includes(cell) ? 2 ** rowOf(cell) : 0), 0),
  ]
}

/** A safe word that fights the fire and earns gold, though not the best on the board. */
export function chooseHint(board: Board, commonWords: readonly Find[]): Find | undefined {
  const safety = safetyOn(board)
  return highest(commonWords, ({ word, path }) => [
    ...safety(path),
    -Math.abs(word.length - GOLD_LENGTH),
    pointsFor(board, path),
  ])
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
    Number(dictionary.commonness(word) === 'very-common'),
    Number(!word.endsWith('S')),
  ])
}

/** The game's missed words, once `played` has been chosen from among `commonWords`. */
export function noteMissed(
  game: Game,
  commonWords: readonly Find[],
  played: ScoredWord,
): ScoredWord[] {
  const known = new Set([...game.played, played].map(([word]) => word))
  const options = commonWords
    .filter(({ word }) => !known.has(word))
    .map(({ word, path }): ScoredWord => [word, pointsFor(game.board, path, game.bonusWord)])
    .filter(([, points]) => points > played[1])
  return [...game.missed, ...options]
    .toSorted((one, other) => other[1] - one[1])
    .filter(([word]) => !known.has(word) && Boolean(known.add(word)))
    .slice(0, MISSED_WORDS_KEPT)
}
