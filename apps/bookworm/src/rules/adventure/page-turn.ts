import { createRandom, type Random } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import type { Page } from '../../content/adventure/page.ts'
import { lettersOf } from '../board.ts'
import { findWords } from '../search.ts'
import { pathsOf } from '../selection.ts'
import { aimAttack, aimInk, strike } from './attacks.ts'
import { deal, hideWord, type PageSlot } from './deal.ts'
import type { Forecast } from './forecast.ts'
import { goalOf, soughtWords, starsFor } from './goals.ts'
import { NO_LETTER } from './no-letter.ts'
import { countTiles, type Changes, type PageBoard, type PageRound } from './page-state.ts'
import { newId } from './resolve.ts'
import { withMark } from './traits.ts'

const PATIENCE = 3

export interface PageSetup {
  dictionary: Dictionary
  page: Page
}

type Refill = Pick<Changes, 'spread' | 'attack'> & { board: PageBoard }

/** Fills the holes, keeps a theme's word on the board, and then lets ink and attacks do their work. */
function refill(
  { dictionary, page }: PageSetup,
  { moves }: PageRound,
  move: Forecast,
  random: Random,
): Refill {
  const isOver = move.wins || move.isFatal || moves + 1 >= page.limits[0]
  const sought = isOver ? [] : soughtWords(page, move.standing)
  const slots = move.remains.map((tile, cell): PageSlot => {
    if (!tile) return { id: newId(moves, cell), kind: 'plain' }
    return move.word || tile.letter === NO_LETTER ? tile : { ...tile, letter: undefined }
  })
  const dealt = deal(dictionary, random, hideWord(random, slots, sought), PATIENCE)
  if (isOver) return { board: dealt.board, spread: [] }

  const hasWiped = move.cleared.some(({ target }) => target === 'ink')
  const spread = hasWiped ? [] : aimInk(dealt.board, random)
  const inked = strike(dealt.board, 'ink', spread)
  const spared = sought.flatMap((word) => pathsOf(inked, word)[0] ?? [])
  const attack = aimAttack(page, moves, { ...dealt, board: inked }, spared, random)
  return { board: attack ? strike(inked, attack.hazard, attack.cells) : inked, spread, attack }
}

/** A page that does not refill shows a gap for each hole. */
export const withGaps = ({ remains }: Pick<Forecast, 'remains'>, moves: number): PageBoard =>
  remains.map(
    (tile, cell) => tile ?? withMark({ id: newId(moves, cell), letter: NO_LETTER }, 'gap'),
  )

/** Ends a round where it stands. Only a page to clear can still earn stars by that. */
export function finishPage(page: Page, state: PageRound): PageRound {
  const stars = goalOf(page, 'clear') ? starsFor(page, countTiles(state.board), state.hintsUsed) : 0
  return { ...state, hint: undefined, ending: 'finished', stars }
}

function withEnding({ dictionary, page }: PageSetup, state: PageRound, move: Forecast): PageRound {
  if (goalOf(page, 'clear')) {
    const hasWords = findWords(dictionary, lettersOf(state.board), 'all').length > 0
    return hasWords ? state : finishPage(page, state)
  }
  if (move.wins)
    return { ...state, ending: 'finished', stars: starsFor(page, state.moves, state.hintsUsed) }
  if (move.isFatal) return { ...state, ending: 'burned', stars: 0 }
  return state.moves < page.limits[0] ? state : finishPage(page, state)
}

/** Carries out a word or a scramble. */
export function takePageTurn(
  setup: PageSetup,
  state: PageRound,
  move: Forecast,
): { state: PageRound; changes: Changes } {
  const random = createRandom(state.random)
  const { board, spread, attack }: Refill = goalOf(setup.page, 'clear')
    ? { board: withGaps(move, state.moves), spread: [] }
    : refill(setup, state, move, random)
  const { word, points, sweeps, cleared, doused, prize, damage, found } = move
  const next: PageRound = {
    ...state,
    ...move.standing,
    board,
    random: random.state(),
    moves: state.moves + 1,
    eaten: state.eaten + word.length,
    best: points > (state.best?.[1] ?? 0) ? [word, points] : state.best,
    hint: undefined,
  }
  const changes = { sweeps, cleared, doused, prize, damage, found, spread, attack }
  return { state: withEnding(setup, next, move), changes }
}
