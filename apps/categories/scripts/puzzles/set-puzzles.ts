import type { IsoDate } from '@lexicade/engine-core/calendar'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import type { BankIndex } from '../../src/rules/generator/bank-index.ts'
import { boardOf, createCatalogue, type Slot, weekOf } from './catalogue.ts'
import { compose, type Composition } from './composed-boards.ts'
import { createDealer } from './dealer.ts'
import { type Draft, findComposedFault, findDealtFault, publish, suitsRecipe } from './draft.ts'

/** Every week gets its second false group before any gets a third. */
const FALSE_GROUPS_PER_WEEK = [2, 3]

interface BuildOptions {
  readonly slots: readonly Slot[]
  /** The current puzzles, by slot id. */
  readonly shipped: ReadonlyMap<string, Puzzle>
  readonly compositions: readonly Composition[]
  /** Dailies up to this date may have been played, and are never touched. */
  readonly today: IsoDate
  /** The ids of puzzles to replace even though they are valid. */
  readonly rejected: readonly string[]
  /** The ids of categories that are never to be dealt. They still count in the proof. */
  readonly vetoed: readonly string[]
}

/** Keeps each shipped puzzle that is still valid, and composes or deals one for every other slot. */
export function setPuzzles(index: BankIndex, options: BuildOptions): Map<string, Puzzle> {
  const { slots, shipped, compositions, today, rejected, vetoed } = options
  const catalogue = createCatalogue()
  const puzzles = new Map<string, Puzzle>()
  const isOpen = ({ id }: Slot): boolean => !puzzles.has(id)

  function assign(slot: Slot, draft: Draft, puzzle = publish(draft, index)): void {
    catalogue.add(slot, draft)
    puzzles.set(slot.id, puzzle)
  }

  function findClash({ board }: Draft, slot: Slot): string | undefined {
    const blocked = board.find(
      ({ category }) => vetoed.includes(category.id) || !catalogue.isPastCooldown(category, slot),
    )
    if (blocked) return `“${blocked.category.title}” is vetoed, or returns too soon.`
    return catalogue.isNovel(board)
      ? undefined
      : 'A group shares three words with another puzzle’s.'
  }

  function keepReleased(slot: Slot): void {
    const puzzle = shipped.get(slot.id)
    if (!puzzle || (slot.mode === 'daily' && slot.id > today)) return
    if (!rejected.includes(slot.id)) {
      assign(slot, { board: boardOf(puzzle, index) ?? [], falseGroup: puzzle.falseGroup }, puzzle)
    } else if (slot.mode === 'daily') {
      throw new Error(`The daily of ${slot.id} has come, and cannot change.`)
    }
  }

  /** Returns the board's fault, if it has one. */
  function placeComposed(slot: Slot): string[] {
    const composition = compositions.find(({ date }) => date === slot.id)
    if (!composition) return []
    const draft = compose(composition, index)
    const fault = findComposedFault(draft, index) ?? findClash(draft, slot)
    assign(slot, draft)
    return fault ? [`${slot.id}: ${fault}`] : []
  }

  function keepIfValid(slot: Slot): void {
    const puzzle = rejected.includes(slot.id) ? undefined : shipped.get(slot.id)
    const board = puzzle && boardOf(puzzle, index)
    if (
      !board?.every(({ category, words }) => words.every((word) => category.members.includes(word)))
    )
      return
    const draft = { board, falseGroup: puzzle?.falseGroup }
    const fault = findClash(draft, slot) ?? findDealtFault(draft, index)
    if (fault === undefined && suitsRecipe(draft, slot.recipe)) assign(slot, draft)
  }

  slots.forEach(keepReleased)
  const faults = slots.filter(isOpen).flatMap(placeComposed)
  if (faults.length > 0) throw new Error(`Composed boards have faults:\n${faults.join('\n')}`)
  slots.filter(isOpen).forEach(keepIfValid)

  // Shuffled, so that the last months do not get only the categories that are left over.
  const open = createRandom(seedRandom('slots')).shuffle(slots.filter(isOpen))
  const dealer = createDealer(index, catalogue, {
    allowed: index.categories.filter(({ id }) => !vetoed.includes(id)),
    previous: new Map([...shipped].filter(([id]) => !puzzles.has(id))),
  })
  const falseGroupsInWeekOf = (slot: Slot): number =>
    slots.filter((other) => weekOf(other) === weekOf(slot) && puzzles.get(other.id)?.falseGroup)
      .length

  // False groups need particular categories, so they choose first.
  for (const wanted of FALSE_GROUPS_PER_WEEK) {
    for (const slot of open.filter(isOpen).filter(({ mode }) => mode === 'daily')) {
      if (falseGroupsInWeekOf(slot) >= wanted) continue
      const draft = dealer.dealWithFalseGroup(slot)
      if (draft) assign(slot, draft)
    }
  }
  for (const slot of open.filter(isOpen)) assign(slot, dealer.deal(slot))
  return puzzles
}
