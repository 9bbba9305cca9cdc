import { areNeighbours, CELLS, neighboursOf, spell, type Board, type Path } from './board.ts'
import { highest } from './highest.ts'
import { multiplierOf } from './scoring.ts'
import { safetyOn } from './suggestions.ts'

const MAX_TYPED_LETTERS = 20
/** A board of one repeated letter, which a link could bring, has millions of equal paths. */
const MAX_TYPED_PATHS = 500

/** The word being made. It is no part of the game until it is played. */
export interface Selection {
  path: Path
  /** What the keyboard has spelled. It runs past `path` once the board cannot follow. */
  typed?: string
}

export const NOTHING: Selection = { path: [] }

/** Touching a chosen tile goes back to it, a neighbour adds it, and any other starts afresh. */
export function press({ path }: Selection, cell: number): Selection {
  if (path.includes(cell)) return { path: path.slice(0, path.indexOf(cell) + 1) }
  const last = path.at(-1)
  return { path: last !== undefined && areNeighbours(last, cell) ? [...path, cell] : [cell] }
}

/** Sliding onto the tile before the last backtracks. A tile out of reach changes nothing. */
export function slide(selection: Selection, cell: number): Selection {
  const { path } = selection
  if (cell === path.at(-2)) return { path: path.slice(0, -1) }
  const last = path.at(-1)
  const canJoin = last !== undefined && areNeighbours(last, cell) && !path.includes(cell)
  return canJoin ? { path: [...path, cell] } : selection
}

/** One letter for each tile: the U after a Q may be typed or left out. */
export const tileLetters = (typed: string): string => typed.replaceAll('QU', 'Q')

/** The ways to carry `paths` on to a tile with `letter`. */
function extendPaths(
  tiles: readonly { letter?: string }[],
  paths: readonly Path[],
  letter: string,
): Path[] {
  const longer = paths.flatMap((path) => {
    const last = path.at(-1)
    return (last === undefined ? CELLS : neighboursOf(last))
      .filter((cell) => tiles[cell]?.letter === letter && !path.includes(cell))
      .map((cell) => [...path, cell])
  })
  return longer.slice(0, MAX_TYPED_PATHS)
}

/** Every way to spell `letters`, one to a tile. */
export const pathsOf = (tiles: readonly { letter?: string }[], letters: string): Path[] =>
  [...letters].reduce<Path[]>((paths, letter) => extendPaths(tiles, paths, letter), [[]])

/** The best path for as much of `typed` as the board can spell: safest first, then richest. */
function trace(board: Board, typed: string): Path {
  let paths: Path[] = [[]]
  for (const letter of tileLetters(typed)) {
    const longer = extendPaths(board, paths, letter)
    if (longer.length === 0) break
    paths = longer
  }
  const safety = safetyOn(board)
  return highest(paths, (path) => [...safety(path), multiplierOf(board, path)]) ?? []
}

export function type(board: Board, selection: Selection, letter: string): Selection {
  const before = selection.typed ?? spell(board, selection.path)
  const typed = (before + letter.toUpperCase()).slice(0, MAX_TYPED_LETTERS)
  return { path: trace(board, typed), typed }
}

export function erase(board: Board, selection: Selection): Selection {
  if (selection.typed === undefined) return { path: selection.path.slice(0, -1) }
  const typed = selection.typed.replace(/(QU|.)$/, '')
  return { path: trace(board, typed), typed }
}

/** Whether something was typed that no chain of tiles spells. */
export function isOffBoard({ path, typed }: Selection): boolean {
  return typed !== undefined && tileLetters(typed).length > path.length
}
