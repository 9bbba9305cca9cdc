import type { IsoDate } from '@lexicade/engine-core/calendar'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import { SHIPPED_DAYS } from '../../src/content/schedule.ts'
import type { BankIndex } from '../../src/rules/generator/bank-index.ts'
import { type Board, luresOn, presentBoard } from '../../src/rules/generator/board.ts'
import { findUnfairness } from '../../src/rules/generator/fairness.ts'
import { generateBoard } from '../../src/rules/generator/generator.ts'
import { followsRecipe } from '../../src/rules/generator/recipes.ts'
import { SHIFT_LENGTH } from '../../src/rules/generator/series.ts'
import { boardOf, type Catalogue, createCatalogue, type Slot } from './catalogue.ts'

const AUDITIONS = 40
const COSTS = { earlierUse: 2, recentWord: 3, tangledGroup: -1, strongLure: -2.5 }

interface Brief {
  readonly slots: readonly Slot[]
  /** The puzzles as they stand, by slot id. */
  readonly shipped: ReadonlyMap<string, Puzzle>
  /** Dailies up to this date have been played, and are never touched. */
  readonly today: IsoDate
  /** The ids of sound puzzles to deal afresh anyway. */
  readonly rejected: readonly string[]
}

function isSound(board: Board, slot: Slot, index: BankIndex, catalogue: Catalogue): boolean {
  return (
    board.every(
      (group) =>
        group.words.every((word) => group.category.members.includes(word)) &&
        catalogue.isRested(group.category, slot),
    ) &&
    catalogue.isNovel(board) &&
    followsRecipe(board, slot.recipe, index) &&
    findUnfairness(board, index) === undefined
  )
}

/**
 * Low for a board of little-used categories and fresh words, whose groups tangle with each other.
 * The strongest red herring is one that could have been dealt in its decoy.
 */
function costOf(board: Board, slot: Slot, index: BankIndex, catalogue: Catalogue): number {
  const uses = board.reduce((sum, { category }) => sum + catalogue.timesDealt(category), 0)
  const recent = board
    .flatMap(({ words }) => words)
    .filter((word) => catalogue.isRecent(word, slot))
  const lures = luresOn(board, index)
  const tangled = new Set(lures.flatMap(({ home, decoy }) => [home, decoy]))
  const strong = lures.filter(({ word, decoy }) => decoy.members.includes(word))
  return (
    uses * COSTS.earlierUse +
    recent.length * COSTS.recentWord +
    tangled.size * COSTS.tangledGroup +
    strong.length * COSTS.strongLure
  )
}

function dealBest(
  slot: Slot,
  previous: Puzzle | undefined,
  index: BankIndex,
  catalogue: Catalogue,
): Board {
  // The puzzle being replaced is part of the seed, so that rejecting it again gives another.
  const previousWords = previous?.groups.flatMap(({ words }) => words) ?? []
  const random = createRandom(seedRandom([slot.id, ...previousWords].join()))
  const pool = new Set(index.categories.filter((category) => catalogue.isRested(category, slot)))
  const order = { recipe: slot.recipe, pool, allows: catalogue.isNovel }
  return Array.from({ length: AUDITIONS }, () => generateBoard(index, order, random))
    .map((board) => ({ board, cost: costOf(board, slot, index, catalogue) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).board
}

/** Keeps every puzzle that the bank still supports, and deals new ones into the gaps. */
export function setPuzzles(index: BankIndex, brief: Brief): Map<string, Puzzle> {
  const { slots, shipped, today, rejected } = brief
  const catalogue = createCatalogue()
  const puzzles = new Map<string, Puzzle>()
  const isOpen = ({ id }: Slot): boolean => !puzzles.has(id)
  const place = (slot: Slot, board: Board, puzzle = presentBoard(board, index)): void => {
    catalogue.add(slot, board)
    puzzles.set(slot.id, puzzle)
  }

  for (const slot of slots.filter(({ mode, id }) => mode === 'daily' && id <= today)) {
    if (rejected.includes(slot.id))
      throw new Error(`The daily of ${slot.id} has come, and cannot change.`)
    const puzzle = shipped.get(slot.id)
    if (puzzle) place(slot, boardOf(puzzle, index) ?? [], puzzle)
  }
  const keepSound = (some: readonly Slot[]): void => {
    for (const slot of some.filter(isOpen).filter(({ id }) => !rejected.includes(id))) {
      const puzzle = shipped.get(slot.id)
      const board = puzzle && boardOf(puzzle, index)
      if (board && isSound(board, slot, index, catalogue)) place(slot, board)
    }
  }
  const fillGaps = (some: readonly Slot[]): void => {
    for (const slot of some.filter(isOpen)) {
      place(slot, dealBest(slot, shipped.get(slot.id), index, catalogue))
    }
  }

  // The year's last dailies may use only a third of the bank, so the other dailies give way to them.
  const lastDailies = slots.filter(({ number }) => number > SHIPPED_DAYS - SHIFT_LENGTH)
  keepSound([...slots.filter(({ mode }) => mode === 'level'), ...lastDailies])
  fillGaps(lastDailies)
  keepSound(slots)
  fillGaps(slots)
  return puzzles
}
