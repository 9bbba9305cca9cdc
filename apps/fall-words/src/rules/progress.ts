import * as v from 'valibot'
import { takesWholeWords } from '../content/level-index.ts'
import { rate, TOP_RATING, type Win, type Dictionary } from './rating.ts'

/** Only a dictionary that never arrives lets these pile up. */
const MAX_UNCHECKED_WINS = 120

const levelId = v.pipe(v.string(), v.maxLength(40))

export const progressSchema = v.object({
  /** In the order first won, which is the order in which the story is told. */
  won: v.array(
    v.object({
      id: levelId,
      rating: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_RATING)),
    }),
  ),
  /** Wins whose words wait for the dictionary. */
  unchecked: v.array(
    v.object({ id: levelId, isWithinPar: v.boolean(), words: v.array(v.string()) }),
  ),
})

export type Progress = v.InferOutput<typeof progressSchema>

export const noProgress = (): Progress => ({ won: [], unchecked: [] })

/** From 0, for a level not yet won. */
export function ratingOf({ won }: Progress, id: string): number {
  return won.find((level) => level.id === id)?.rating ?? 0
}

function keepBest(won: Progress['won'], result: Progress['won'][number]): Progress['won'] {
  if (!won.some(({ id }) => id === result.id)) return [...won, result]
  return won.map((each) => (each.id === result.id && result.rating > each.rating ? result : each))
}

function joinUnchecked(...wins: Progress['unchecked']): Progress['unchecked'] {
  const distinct = new Map(wins.map((win) => [`${win.id} ${win.words.join()}`, win]))
  return [...distinct.values()].slice(-MAX_UNCHECKED_WINS)
}

export function recordWin(
  { won, unchecked }: Progress,
  win: Omit<Win, 'wholeWords'> & { id: string },
  dictionary: Dictionary | undefined,
): Progress {
  const { id, isWithinPar, words } = win
  const rating = rate({ isWithinPar, words, wholeWords: takesWholeWords(id) }, dictionary)
  return {
    won: keepBest(won, { id, rating }),
    unchecked: dictionary ? unchecked : joinUnchecked(...unchecked, { id, isWithinPar, words }),
  }
}

/** Rates the wins that came before the dictionary did. */
export function checkWins(progress: Progress, dictionary: Dictionary): Progress {
  if (progress.unchecked.length === 0) return progress
  const start: Progress = { won: progress.won, unchecked: [] }
  return progress.unchecked.reduce((sum, win) => recordWin(sum, win, dictionary), start)
}

export function mergeProgress(mine: Progress, theirs: Progress): Progress {
  return {
    won: theirs.won.reduce(keepBest, mine.won),
    unchecked: joinUnchecked(...theirs.unchecked, ...mine.unchecked),
  }
}
