import { countOf } from '@lexicade/engine-core/wording'
import type { PageGame } from '../../play/adventure/page-game.ts'
import { forecast } from '../../rules/adventure/forecast.ts'
import { goalOf, movesLeft } from '../../rules/adventure/goals.ts'
import { isPower, type PageRound } from '../../rules/adventure/page-state.ts'
import { FEATURES } from '../../rules/adventure/page-wording.ts'
import { lettersOf, rowOf, spell } from '../../rules/board.ts'
import { firesOn } from '../../rules/fire.ts'
import { findWords } from '../../rules/search.ts'
import { LAST_CHANCE } from '../../rules/wording.ts'
import type { Remark } from '../remarks.ts'

const FEW_MOVES = 2
/** A fire on this row or below is worth a warning. */
const LOW_ROW = 3

function remarkOnEnding(page: PageGame, { stars, ending }: PageRound): string {
  if (stars) return goalOf(page, 'boss') ? page.book.ending : 'Delicious! Turn the page, quick!'
  return ending === 'burned' ? 'My poor page! Let’s try that again.' : 'So close! One more try?'
}

/** What the worm says while no word is being spelled. Unless there is news, it is the page's own line. */
export function remarkOnPage(page: PageGame, state: PageRound): Remark {
  if (state.ending) return { text: remarkOnEnding(page, state) }
  const { board, hint, moves } = state
  const isEndangered = forecast(page, state, []).isFatal
  if (hint) return { text: `Psst! Try ${spell(board, hint)}.`, isAlarm: isEndangered }
  if (isEndangered) return { text: LAST_CHANCE, isAlarm: true }
  if (moves === 0) return { text: page.line }
  if (
    goalOf(page, 'clear') &&
    findWords(page.dictionary, lettersOf(board), 'common').length === 0
  ) {
    return { text: 'Only rare words are left. Find one, or tap Finish.' }
  }
  const left = movesLeft(page, state) ?? Infinity
  if (left <= FEW_MOVES) return { text: `Only ${countOf(left, 'move')} left. Choose well!` }
  if (firesOn(board).some((cell) => rowOf(cell) >= LOW_ROW))
    return { text: 'That fire is getting low. Use it in a word!' }
  const power = board.map(({ trait }) => trait).find(isPower)
  return { text: power ? FEATURES[power].rule : page.line }
}
