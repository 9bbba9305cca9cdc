import type { Random } from '@lexicade/engine-core/random'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { TARGETS } from '../../content/adventure/page.ts'
import { CELLS, columnOf, lettersOf, type Path } from '../board.ts'
import { bestDraw, type Draw } from '../fairness.ts'
import { drawLetters } from '../letters.ts'
import { plant } from '../plant.ts'
import { findWords, type Find } from '../search.ts'
import { pathsOf } from '../selection.ts'
import { NO_LETTER } from './no-letter.ts'
import { isPower, type PageBoard, type PageTile } from './page-state.ts'
import { sidesOf } from './traits.ts'

const MAX_DRAWS = 200
const MAX_PLANTINGS = 200

/** A tile that may still be waiting for its letter. */
export type PageSlot = Omit<PageTile, 'letter'> & { letter?: string }

export interface Deal {
  board: PageBoard
  commonWords: readonly Find[]
}

/** Turns tiles over to spell the first of `words`, unless one of them is on the board. */
export function hideWord(
  random: Random,
  slots: readonly PageSlot[],
  words: readonly string[],
): readonly PageSlot[] {
  const [word] = words
  if (!word || words.some((each) => pathsOf(slots, each).length > 0)) return slots
  const isBlocked = (cell: number): boolean => slots[cell]?.letter === NO_LETTER
  for (let tries = 0; tries < MAX_PLANTINGS; tries++) {
    const planted = plant(random, slots, word)
    if (planted.path.some(isBlocked)) continue
    return slots.map((slot, cell) =>
      isBlocked(cell) ? slot : { ...slot, letter: planted.slots[cell]?.letter },
    )
  }
  return slots
}

/** The cells through which a word would deal with the tile in `cell`, if it needs dealing with. */
function approachesTo(board: PageBoard, cell: number): Path | undefined {
  const { trait, kind } = board[cell] as PageTile
  if (trait === 'lock') return sidesOf(cell)
  if (trait === 'bookmark')
    return CELLS.filter((other) => other > cell && columnOf(other) === columnOf(cell))
  const isUsable = isPower(trait) || (trait !== 'stone' && TARGETS.some((each) => each === trait))
  return isUsable || kind === 'fire' ? [cell] : undefined
}

/** Counts the special tiles that no word reaches, and a fire among them thrice. */
function flawsOf({ board, commonWords }: Deal): number {
  const used = new Set<number>()
  for (const { path } of commonWords) for (const cell of path) used.add(cell)
  const stranded = CELLS.filter((cell) =>
    approachesTo(board, cell)?.every((other) => !used.has(other)),
  )
  const fires = stranded.filter((cell) => board[cell]?.kind === 'fire')
  return stranded.length + 2 * fires.length
}

/** Gives each blank slot a letter: the best of `patience` draws, or of more if none is fair. */
export function deal(
  dictionary: Dictionary,
  random: Random,
  slots: readonly PageSlot[],
  patience: number,
): Deal {
  // Tiles with no letter are drawn for too, so that they do not count as a shortage of vowels.
  const known = slots.map(({ letter, locked }) => (letter === NO_LETTER ? locked : letter))

  function draw(): Deal & Draw {
    const letters = drawLetters(known, random)
    const board = slots.map((slot, cell) => ({
      ...slot,
      letter: slot.letter ?? letters.charAt(cell),
    }))
    const dealt = { board, commonWords: findWords(dictionary, lettersOf(board), 'common') }
    return { ...dealt, flaws: flawsOf(dealt) }
  }

  return bestDraw(draw, { patience, maxDraws: MAX_DRAWS })
}
