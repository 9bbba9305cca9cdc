import type { Random } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { CELLS, rowOf, type Board, type Path, type Tile } from './board.ts'
import { drawLetters } from './letters.ts'
import { GOLD_LENGTH } from './scoring.ts'
import { findWords, type Find } from './search.ts'

const MIN_COMMON_WORDS = 10
/** Draws spent on making a fair board kinder, and on finding a fair one at all. */
const PATIENCE = 6
const MAX_DRAWS = 400
const UNFAIRNESS = 100
/** A fire spawns only where several words pass, so that one is likely to outlive its fall. */
const MIN_WAYS_OUT = 3

/** A tile that may still be waiting for its letter. */
export type Slot = Omit<Tile, 'letter'> & { letter?: string }

export interface Refill {
  board: Board
  commonWords: Find[]
  /** Where new fires were lit. There are fewer than asked for if the top row had no fair place. */
  lit: Path
}

function isFair(commonWords: readonly Find[]): boolean {
  const words = [...new Set(commonWords.map(({ word }) => word))]
  return words.length >= MIN_COMMON_WORDS && words.some((word) => word.length >= GOLD_LENGTH)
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

  function draw(): Refill & { flaws: number } {
    const letters = drawLetters(known, random)
    const commonWords = findWords(dictionary, letters, 'common')
    const waysThrough = (cell: number): number =>
      commonWords.filter(({ path }) => path.includes(cell)).length
    const places = kindling.filter((cell) => waysThrough(cell) >= MIN_WAYS_OUT)
    const lit = random.shuffle(places).slice(0, firesDue)
    const board = slots.map(({ id, kind }, cell): Tile => {
      return { id, letter: letters.charAt(cell), kind: lit.includes(cell) ? 'fire' : kind }
    })
    const stranded = burning.filter((cell) => waysThrough(cell) === 0).length
    const unlit = Math.min(firesDue, kindling.length) - lit.length
    const flaws = (isFair(commonWords) ? 0 : UNFAIRNESS) + stranded + unlit
    return { board, commonWords, lit, flaws }
  }

  let best = draw()
  for (let draws = 1; best.flaws > 0; draws++) {
    if (draws >= (best.flaws >= UNFAIRNESS ? MAX_DRAWS : PATIENCE)) break
    const next = draw()
    if (next.flaws < best.flaws) best = next
  }
  return best
}
