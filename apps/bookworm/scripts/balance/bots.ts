import type { Random } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { Board } from '../../src/rules/board.ts'
import { firesOn } from '../../src/rules/fire.ts'
import { highest } from '../../src/rules/highest.ts'
import { pointsFor } from '../../src/rules/scoring.ts'
import type { Find } from '../../src/rules/search.ts'
import { safetyOn } from '../../src/rules/suggestions.ts'

const CARELESS_LENGTH = 4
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

/** Plays any short common word, and never looks at the fire. */
const careless: Bot = ({ commonWords, random }) =>
  random.shuffle(commonWords.filter(({ word }) => word.length <= CARELESS_LENGTH))[0]

/** Notices some of the very common short words, and prefers one through the lowest fire. */
const casual: Bot = ({ board, commonWords, dictionary, random }) => {
  const known = [...new Set(commonWords.map(({ word }) => word))].filter(
    (word) => word.length <= CASUAL_LENGTH && dictionary.commonness(word) === 'very-common',
  )
  const seen = new Set(known.filter(() => random.float() < CASUAL_SIGHT))
  const options = random.shuffle(commonWords.filter(({ word }) => seen.has(word)))
  const fires = firesOn(board)
  return highest(options, ({ path }) => [fires.findLastIndex((cell) => path.includes(cell))])
}

/** Sees every common word, drops no fire if it can help it, and puts out the lowest ones. */
const good: Bot = ({ board, commonWords }) => {
  const safety = safetyOn(board)
  return highest(commonWords, ({ path }) => [...safety(path), pointsFor(board, path)])
}

export const BOTS = { careless, casual, good }
