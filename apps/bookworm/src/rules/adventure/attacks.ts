import type { Random } from '@lexicade/engine-core/random'
import type { Hazard, Page } from '../../content/adventure/page.ts'
import { CELLS, rowOf, tileAt, type Path } from '../board.ts'
import { isFairForFire } from '../fairness.ts'
import type { Deal } from './deal.ts'
import { cellsWith, isPlain, type Changes, type PageBoard } from './page-state.ts'
import { sidesOf, withMark } from './traits.ts'

/** Other hazards keep off the top row, which is the fire's, and the bottom, where they would do little. */
const HAZARD_ROWS = { first: 1, last: 5 }
const BLOTS_PER_SPREAD = 2

export interface ComingAttack {
  hazard: Hazard
  count: number
  /** 1 if it follows the next move. */
  inMoves: number
}

export function nextAttack({ attacks }: Page, moves: number): ComingAttack | undefined {
  const turn = attacks?.cycle[Math.floor(moves / attacks.every) % attacks.cycle.length]
  if (!attacks || !turn) return undefined
  return { hazard: turn[0], count: turn[1], inMoves: attacks.every - (moves % attacks.every) }
}

/** Where the attack that follows this move lands, if one does. It spares the cells in `spared`. */
export function aimAttack(
  page: Page,
  moves: number,
  { board, commonWords }: Deal,
  spared: Path,
  random: Random,
): Changes['attack'] {
  const coming = nextAttack(page, moves)
  if (coming?.inMoves !== 1) return undefined
  const { hazard, count } = coming
  const isFairPlace = (cell: number): boolean =>
    hazard === 'fire'
      ? rowOf(cell) === 0 && isFairForFire(commonWords, cell)
      : rowOf(cell) >= HAZARD_ROWS.first &&
        rowOf(cell) <= HAZARD_ROWS.last &&
        !spared.includes(cell)
  const places = CELLS.filter((cell) => isPlain(board[cell]) && isFairPlace(cell))
  const cells = random.shuffle(places).slice(0, count)
  return { hazard, cells, victims: cells.map((cell) => tileAt(board, cell)) }
}

/** Where ink runs to, after a move that wiped none up. */
export function aimInk(board: PageBoard, random: Random): Path {
  const edges = new Set(cellsWith(board, 'ink').flatMap(sidesOf))
  return random
    .shuffle([...edges].filter((cell) => isPlain(board[cell])))
    .slice(0, BLOTS_PER_SPREAD)
}

export const strike = (board: PageBoard, hazard: Hazard, cells: Path): PageBoard =>
  board.map((tile, cell) => (cells.includes(cell) ? withMark(tile, hazard) : tile))
