import type { Random } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { CELLS, rowOf, type Board, type Path, type Tile } from './board.ts'
import { bestDraw, isFairForFire, waysThrough, type Draw } from './fairness.ts'
import { drawLetters } from './letters.ts'
import { findWords, type Find } from './search.ts'

const DRAW_LIMITS = { patience: 6, maxDraws: 400 }

/** A tile that may still be waiting for its letter. */
export type Slot = Omit<Tile, 'letter'> & { letter?: string }

export const EMPTY_SLOTS: readonly Slot[] = CELLS.map((id) => ({ id, kind: 'plain' }))

export interface Refill {
  board: Board
  commonWords: Find[]
  /** Where new fires were lit. There are fewer than asked for if the top row had no fair place. */
  lit: Path
}

/**
 * Gives every blank slot a letter, and lights up to `firesDue` of the blank ones in the top row.
 * It draws again until the board is fair and, where a few more draws can manage it, every older
 * fire has a word too. Tiles that have a letter never change.
 */
export function refill(
  dictionary: Dictionary,
  random: Random,
  slots: readonly Slot[],
  firesDue: number,
): Refill {
  const known = slots.map((slot) => slot.letter)
  const burning = CELLS.filter((cell) => slots[cell]?.kind === 'fire')
  const kindling = CELLS.filter(
    (cell) => rowOf(cell) === 0 && known[cell] === undefined && slots[cell]?.kind === 'plain',
  )

  function draw(): Refill & Draw {
    const letters = drawLetters(known, random)
    const commonWords = findWords(dictionary, letters, 'common')
    const places = kindling.filter((cell) => isFairForFire(commonWords, cell))
    const lit = random.shuffle(places).slice(0, firesDue)
    const board = slots.map(({ id, kind }, cell): Tile => {
      return { id, letter: letters.charAt(cell), kind: lit.includes(cell) ? 'fire' : kind }
    })
    const stranded = burning.filter((cell) => waysThrough(commonWords, cell) === 0).length
    const unlit = Math.min(firesDue, kindling.length) - lit.length
    return { board, commonWords, lit, flaws: stranded + unlit }
  }

  return bestDraw(draw, DRAW_LIMITS)
}
