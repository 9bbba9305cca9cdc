import type { IsoDate } from '@lexicade/engine-core/calendar'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import { SHIPPED_DAYS } from '../../src/content/schedule.ts'
import type { BankIndex } from '../../src/rules/generator/bank-index.ts'
import { type Board, redHerringsOn, toPuzzle } from '../../src/rules/generator/board.ts'
import { findUnfairness } from '../../src/rules/generator/fairness.ts'
import { generateBoard } from '../../src/rules/generator/generator.ts'
import { followsRecipe } from '../../src/rules/generator/recipes.ts'
import { BLOCK_LENGTH } from '../../src/rules/generator/series.ts'
import { boardOf, type Catalogue, createCatalogue, type Slot } from './catalogue.ts'

const DEALS_PER_SLOT = 40
const COSTS = { earlierUse: 2, recentWord: 3, linkedGroup: -1, strongHerring: -2.5 }

interface BuildOptions {
  readonly slots: readonly Slot[]
  /** The current puzzles, by slot id. */
  readonly shipped: ReadonlyMap<string, Puzzle>
  /** Dailies up to this date have been played, and are never touched. */
  readonly today: IsoDate
  /** The ids of puzzles to replace even though they are valid. */
  readonly rejected: readonly string[]
}

function isValid(board: Board, slot: Slot, index: BankIndex, catalogue: Catalogue): boolean {
  return (
    board.every(
      (group) =>
        group.words.every((word) => group.category.members.includes(word)) &&
        catalogue.isPastCooldown(group.category, slot),
    ) &&
    catalogue.isNovel(board) &&
    followsRecipe(board, slot.recipe, index) &&
    findUnfairness(board, index) === undefined
  )
}

/**
 * Lower is better: little-used categories, no recent words, and many groups linked by red herrings.
 * A red herring is strong if it is also a member of its decoy category.
 */
function costOf(board: Board, slot: Slot, index: BankIndex, catalogue: Catalogue): number {
  const uses = board.reduce((sum, { category }) => sum + catalogue.timesDealt(category), 0)
  const recent = board
    .flatMap(({ words }) => words)
    .filter((word) => catalogue.isRecent(word, slot))
  const herrings = redHerringsOn(board, index)
  const linked = new Set(herrings.flatMap(({ home, decoy }) => [home, decoy]))
  const strong = herrings.filter(({ word, decoy }) => decoy.members.includes(word))
  return (
    uses * COSTS.earlierUse +
    recent.length * COSTS.recentWord +
    linked.size * COSTS.linkedGroup +
    strong.length * COSTS.strongHerring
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
  const pool = new Set(
    index.categories.filter((category) => catalogue.isPastCooldown(category, slot)),
  )
  const request = { recipe: slot.recipe, pool, allows: catalogue.isNovel }
  return Array.from({ length: DEALS_PER_SLOT }, () => generateBoard(index, request, random))
    .map((board) => ({ board, cost: costOf(board, slot, index, catalogue) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).board
}

/** Keeps each shipped puzzle that is still valid, and generates one for every other slot. */
export function setPuzzles(index: BankIndex, options: BuildOptions): Map<string, Puzzle> {
  const { slots, shipped, today, rejected } = options
  const catalogue = createCatalogue()
  const puzzles = new Map<string, Puzzle>()
  const isOpen = ({ id }: Slot): boolean => !puzzles.has(id)
  const assign = (slot: Slot, board: Board, puzzle = toPuzzle(board, index)): void => {
    catalogue.add(slot, board)
    puzzles.set(slot.id, puzzle)
  }

  for (const slot of slots.filter(({ mode, id }) => mode === 'daily' && id <= today)) {
    if (rejected.includes(slot.id))
      throw new Error(`The daily of ${slot.id} has come, and cannot change.`)
    const puzzle = shipped.get(slot.id)
    if (puzzle) assign(slot, boardOf(puzzle, index) ?? [], puzzle)
  }
  const keepValid = (some: readonly Slot[]): void => {
    for (const slot of some.filter(isOpen).filter(({ id }) => !rejected.includes(id))) {
      const puzzle = shipped.get(slot.id)
      const board = puzzle && boardOf(puzzle, index)
      if (board && isValid(board, slot, index, catalogue)) assign(slot, board)
    }
  }
  const fillGaps = (some: readonly Slot[]): void => {
    for (const slot of some.filter(isOpen)) {
      assign(slot, dealBest(slot, shipped.get(slot.id), index, catalogue))
    }
  }

  // The last shipped dailies must avoid the categories that the first generated ones use. That
  // leaves them a third of the bank, so they are dealt before the other dailies.
  const lastDailies = slots.filter(({ number }) => number > SHIPPED_DAYS - BLOCK_LENGTH)
  keepValid([...slots.filter(({ mode }) => mode === 'level'), ...lastDailies])
  fillGaps(lastDailies)
  keepValid(slots)
  fillGaps(slots)
  return puzzles
}
