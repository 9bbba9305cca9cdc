import type { Random } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { Board } from './board.ts'
import { firesOn } from './fire.ts'
import { highest } from './highest.ts'
import { pointsFor } from './scoring.ts'
import type { Find } from './search.ts'
import { safetyOn } from './suggestions.ts'

// The dailies' targets come from these bots, so they are as frozen as the dailies are.

const CASUAL_LENGTH = 5
const CASUAL_SIGHT = 0.3

interface View {
  board: Board
  commonWords: readonly Find[]
  dictionary: Dictionary
  random: Random
}

/** Chooses a word, or nothing, which means a scramble. */
export type Bot = (view: View) => Find | undefined

/** Notices some of the very common short words, and prefers one through the lowest fire. */
export const casual: Bot = ({ board, commonWords, dictionary, random }) => {
  const known = [...new Set(commonWords.map(({ word }) => word))].filter(
    (word) => word.length <= CASUAL_LENGTH && dictionary.commonness(word) === 'very-common',
  )
  const seen = new Set(known.filter(() => random.float() < CASUAL_SIGHT))
  const options = random.shuffle(commonWords.filter(({ word }) => seen.has(word)))
  const fires = firesOn(board)
  return highest(options, ({ path }) => [fires.findLastIndex((cell) => path.includes(cell))])
}

/** Sees every common word, drops no fire if it can help it, and puts out the lowest ones. */
export const good: Bot = ({ board, commonWords }) => {
  const safety = safetyOn(board)
  return highest(commonWords, ({ path }) => [...safety(path), pointsFor(board, path)])
}
