import { spliced } from '@lexicade/engine-core/arrays'
import { groupOf, type RoundState } from './round-state.ts'

const SQUARES = ['🟪', '🟩', '🟦', '🟥']
/** Chat programs fold a message that is much longer. */
const MAX_ROWS = 14

/** The guesses that a shared grid shows: all of them, or the first and last of a long game. */
export function shownGuesses({ guesses }: RoundState): RoundState['guesses'] {
  if (guesses.length <= MAX_ROWS) return guesses
  return [...guesses.slice(0, MAX_ROWS / 2), ...guesses.slice(-MAX_ROWS / 2)]
}

/** A row of coloured squares for each guess. It names no word or title. */
export function shareGrid(state: RoundState): string {
  const rows = shownGuesses(state).map((guess) =>
    guess.map((tile) => SQUARES[groupOf(tile)]).join(''),
  )
  const leftOut = state.guesses.length - rows.length
  return (leftOut > 0 ? spliced(rows, MAX_ROWS / 2, 0, `+${leftOut} more`) : rows).join('\n')
}
