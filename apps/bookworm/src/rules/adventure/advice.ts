import type { Goal, Page } from '../../content/adventure/page.ts'
import { BOTTOM_ROW, CELLS, lettersOf, neighboursOf, rowOf, type Path } from '../board.ts'
import { firesOn } from '../fire.ts'
import { highest } from '../highest.ts'
import { findWords, type Find } from '../search.ts'
import { pathsOf } from '../selection.ts'
import { familiarity } from '../suggestions.ts'
import { forecast } from './forecast.ts'
import { goalOf, leftOf, type Standing } from './goals.ts'
import { cellsWith, countTiles, isPower, type PageRemains, type PageRound } from './page-state.ts'
import { withGaps, type PageSetup } from './page-turn.ts'
import { resolve } from './resolve.ts'
import { REACH } from './traits.ts'

/** What one of each thing that is left to do weighs. A tile to get rid of weighs 10. */
const WEIGHTS = {
  tile: 10,
  bookmarkRow: 5,
  theme: 40,
  boss: 1.2,
  wholeScore: 80,
  unfamiliar: 6,
  stirred: 0.3,
}
/** The share of a tile's weight that is lifted once a power has it in reach. */
const IN_REACH = 0.4
/** The boards that a look ahead keeps after each word. */
const BEAM_WIDTH = 5

const sum = (numbers: readonly number[]): number => numbers.reduce((all, each) => all + each, 0)

function cellsInReach(board: PageRemains): Path {
  return CELLS.flatMap((cell) => {
    const trait = board[cell]?.trait
    return isPower(trait) ? REACH[trait](cell) : []
  })
}

function workLeft(page: Page, goal: Goal, standing: Standing): number {
  const { board } = standing
  const left = leftOf(page, goal, standing)
  if (goal.kind === 'score') return (left / goal.points) * WEIGHTS.wholeScore
  if (goal.kind === 'theme' || goal.kind === 'boss') return left * WEIGHTS[goal.kind]
  if (goal.kind === 'clear') return left
  const cells = cellsWith(board, goal.kind)
  const inReach = cellsInReach(board)
  const weigh = (cell: number): number => WEIGHTS.tile * (inReach.includes(cell) ? 1 - IN_REACH : 1)
  if (goal.kind !== 'bookmark') return sum(cells.map(weigh))
  const below = cells.flatMap((cell) => REACH.comet(cell).filter((other) => other > cell))
  const obstacles = below.filter(
    (cell) => board[cell]?.trait && board[cell].trait !== 'gap' && !isPower(board[cell].trait),
  )
  return (
    sum(cells.map((cell) => BOTTOM_ROW - rowOf(cell))) * WEIGHTS.bookmarkRow +
    sum(obstacles.map(weigh))
  )
}

/** Ranks a word's path for `highest`: by winning, by surviving, and then by the work and fire it leaves. */
export function rankMove(
  page: Page,
  state: PageRound,
  path: Path,
): [wins: number, survives: number, worth: number] {
  const { standing, wins, isFatal } = forecast(page, state, path)
  const work = sum(page.goals.map((goal) => workLeft(page, goal, standing)))
  const danger = sum(firesOn(standing.board).map((cell) => 2 ** rowOf(cell)))
  // Where no word reaches a tile, one that passes close by at least brings it new neighbours.
  const isSought = (cell: number): boolean =>
    page.goals.some(({ kind }) => kind === state.board[cell]?.trait)
  const stirred = path.filter((cell) => neighboursOf(cell).some(isSought)).length
  return [Number(wins), Number(!isFatal), stirred * WEIGHTS.stirred - work - danger]
}

const afterWord = (page: Page, state: PageRound, path: Path): PageRound => ({
  ...state,
  board: withGaps(resolve(page, state, path), state.moves),
})

/** The next of the words that a page to clear was made from, if they can still take every tile. */
export function nextOwnWord(
  page: Page,
  state: PageRound,
  words: readonly string[],
): Find | undefined {
  for (const word of words) {
    const rest = words.filter((other) => other !== word)
    const path = pathsOf(state.board, word).find((each) => {
      const next = afterWord(page, state, each)
      return countTiles(next.board) === 0 || nextOwnWord(page, next, rest)
    })
    if (path) return { word, path }
  }
  return undefined
}

/** The first word of the line that leaves the fewest tiles, among the few that are followed. */
export function lookAhead(
  { dictionary, page }: PageSetup,
  start: PageRound,
  firstWords: readonly Find[],
): Find | undefined {
  const lineTo = (first: Find, from: PageRound, { path }: Find) => {
    const state = afterWord(page, from, path)
    return { first, state, left: countTiles(state.board) }
  }
  let lines = firstWords.map((find) => lineTo(find, start, find))
  let best = lines[0]
  while (lines.length > 0) {
    const distinct = new Map(lines.map((line) => [lettersOf(line.state.board), line]))
    const kept = [...distinct.values()]
      .sort((one, other) => one.left - other.left)
      .slice(0, BEAM_WIDTH)
    best = highest([best, kept[0]], (line) => [-(line?.left ?? Infinity)])
    lines = kept.flatMap(({ first, state }) =>
      findWords(dictionary, lettersOf(state.board), 'common').map((find) =>
        lineTo(first, state, find),
      ),
    )
  }
  return best?.first
}

/** A common word that serves the page's goal: a familiar one, unless another does much more. */
export function choosePageHint(setup: PageSetup, state: PageRound): Find | undefined {
  const { dictionary, page } = setup
  const commonWords = findWords(dictionary, lettersOf(state.board), 'common')
  const clear = goalOf(page, 'clear')
  if (clear) return nextOwnWord(page, state, clear.words) ?? lookAhead(setup, state, commonWords)
  return highest(commonWords, ({ word, path }) => {
    const [wins, survives, worth] = rankMove(page, state, path)
    const familiar = familiarity(dictionary, word)
    return [wins, survives, wins ? familiar : worth + familiar * WEIGHTS.unfamiliar, -word.length]
  })
}
