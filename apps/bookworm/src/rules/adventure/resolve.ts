import type { Page } from '../../content/adventure/page.ts'
import { BOTTOM_ROW, CELL_COUNT, cellAt, SIZE, spell, type Path } from '../board.ts'
import { firesOn } from '../fire.ts'
import { rewardsFor } from '../scoring.ts'
import { goalOf } from './goals.ts'
import {
  isPower,
  type Effects,
  type PageBoard,
  type PageRemains,
  type PageRound,
  type PageTile,
  type Sweep,
} from './page-state.ts'
import { REACH, released, sidesOf, withMark } from './traits.ts'

type Tiles = (PageTile | undefined)[]
type Cleared = Effects['cleared'][number][]

export interface Resolution extends Effects {
  remains: PageRemains
}

/** Each move has ids of its own: one for a new tile in each cell, and one for its prize. */
export const newId = (moves: number, cell: number): number => (moves + 1) * (CELL_COUNT + 1) + cell

/** Follows the word's powers, and those that they set off. */
function sweep(board: PageBoard, path: Path): { struck: Set<number>; sweeps: Sweep[] } {
  const struck = new Set(path)
  const sweeps: Sweep[] = []
  // A set's loop also visits what is added on the way.
  for (const from of struck) {
    const power = board[from]?.trait
    if (!isPower(power)) continue
    const cells = REACH[power](from).filter((cell) => {
      const trait = board[cell]?.trait
      return trait !== 'gap' && trait !== 'bookmark'
    })
    for (const cell of cells) struck.add(cell)
    sweeps.push({ power, from, cells })
  }
  return { struck, sweeps }
}

/** Tiles drop past gaps and rest on ice. A bookmark that reaches its column's foot leaves. */
function fall(tiles: Tiles, cleared: Cleared): void {
  for (let column = 0; column < SIZE; column++) {
    let holes: number[] = []
    let isAtFoot = true
    for (let row = BOTTOM_ROW; row >= 0; row--) {
      const cell = cellAt(row, column)
      const tile = tiles[cell]
      if (tile?.trait === 'gap') continue
      if (tile?.trait === 'ice') {
        holes = []
        isAtFoot = false
        continue
      }
      holes.push(cell)
      tiles[cell] = undefined
      if (!tile) continue
      if (isAtFoot && tile.trait === 'bookmark') {
        cleared.push({ target: 'bookmark', cell })
        continue
      }
      tiles[holes.shift() ?? cell] = tile
      isAtFoot = false
    }
  }
}

/** Each fire consumes the tile below it. It melts ice, and waits on what cannot burn. */
function burn(tiles: Tiles, cleared: Cleared): void {
  const fires = firesOn(tiles)
  for (const cell of fires.map((fire) => fire + SIZE)) {
    const fuel = tiles[cell]
    if (!fuel || fuel.kind === 'fire') continue
    if (fuel.trait === 'ice') {
      tiles[cell] = released(fuel)
      cleared.push({ target: 'ice', cell })
    } else if (!fuel.trait || fuel.trait === 'ink' || isPower(fuel.trait)) tiles[cell] = undefined
  }
  if (fires.length > 0) fall(tiles, cleared)
}

function prizeFor({ prize }: Page, { board, moves }: PageRound, path: Path): PageTile | undefined {
  const last = board[path.at(-1) ?? -1]
  if (!prize || !last) return undefined
  const word = spell(board, path)
  if (word.length < prize.length) return undefined
  const tile = { id: newId(moves, CELL_COUNT), letter: last.letter }
  if (prize.tile !== 'gold') return withMark(tile, prize.tile)
  return { ...tile, kind: rewardsFor(word).at(-1) ?? 'gold' }
}

/** What playing `path` leaves of the board, before new tiles come. A scramble's path is empty. */
export function resolve(page: Page, state: PageRound, path: Path): Resolution {
  const { board } = state
  const tiles: Tiles = [...board]
  const { struck, sweeps } = sweep(board, path)
  for (const cell of path) {
    for (const side of sidesOf(cell)) if (board[side]?.trait === 'lock') struck.add(side)
  }
  const cleared: Cleared = []
  const doused: number[] = []
  for (const cell of struck) {
    const tile = board[cell] as PageTile
    const { trait } = tile
    tiles[cell] = trait === 'lock' || trait === 'ice' ? released(tile) : undefined
    if (trait && trait !== 'gap' && !isPower(trait)) cleared.push({ target: trait, cell })
    if (tile.kind === 'fire') doused.push(cell)
  }
  const prize = prizeFor(page, state, path)
  if (prize) tiles[path.at(-1) as number] = prize
  // With no new tiles to keep a page's shape, its gaps are only empty space.
  const remains = goalOf(page, 'clear')
    ? tiles.map((tile) => (tile?.trait === 'gap' ? undefined : tile))
    : tiles
  fall(remains, cleared)
  burn(remains, cleared)
  return { remains, sweeps, cleared, doused, prize }
}
