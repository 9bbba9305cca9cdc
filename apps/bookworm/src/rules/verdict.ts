import type { Dictionary } from '@lexicade/word-data/dictionary'
import { spell } from './board.ts'
import { twistOf } from './daily/twists.ts'
import { isFatal } from './fire.ts'
import type { RoundState } from './round-state.ts'
import { multiplierOf, pointsFor } from './scoring.ts'
import { MIN_WORD_LENGTH } from './search.ts'
import { isOffBoard, type Selection } from './selection.ts'

/** What playing a selection would do, known before it is played. */
export type Verdict = {
  word: string
  /** It begins the word that a list asks for, so lifting the finger does not play it. */
  isUnfinished?: boolean
} & (
  | { status: 'empty' | 'short' | 'unknown' | 'off-board' }
  /** It is judged only once it is played: a try at a list's word, or a word that may be a rare one. */
  | { status: 'attempt' }
  | { status: 'valid'; points: number; multiplier: number; isFatal: boolean }
)

export function judge(dictionary: Dictionary, state: RoundState, selection: Selection): Verdict {
  if (isOffBoard(selection)) return { status: 'off-board', word: selection.typed ?? '' }
  const { board } = state
  const { path } = selection
  const word = spell(board, path)
  if (word === '') return { status: 'empty', word }
  if (word.length < MIN_WORD_LENGTH) return { status: 'short', word }
  if (!dictionary.has(word)) return { status: 'unknown', word }
  const twist = twistOf(state.start)
  return {
    status: 'valid',
    word,
    points: pointsFor(board, path, state.bonusWord, twist),
    multiplier: multiplierOf(board, path, twist),
    isFatal: isFatal(board, path),
  }
}
