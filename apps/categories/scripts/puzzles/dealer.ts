import { createRandom, type Random, seedRandom } from '@lexicade/engine-core/random'
import type { Puzzle } from '@lexicade/word-data/puzzle'
import type { Category } from '../../src/content/bank.ts'
import type { BankIndex } from '../../src/rules/generator/bank-index.ts'
import { redHerringsOn } from '../../src/rules/generator/board.ts'
import { generateBoard } from '../../src/rules/generator/generator.ts'
import type { Catalogue, Slot } from './catalogue.ts'
import { type Draft, findDealtFault, suitsRecipe, sum } from './draft.ts'
import { dealFalseGroups } from './false-groups.ts'

const DEALS_PER_SLOT = 100
/** With fewer unused categories than this of one difficulty, rested ones are dealt too. */
const MIN_UNUSED = 20
const COSTS = {
  earlierUse: 20,
  recentWord: 3,
  familiarWord: 0.25,
  linkedGroup: -1.5,
  strongHerring: -2,
  nonPlainGroup: -1,
  phrase: -0.8,
}

/** Deals the best board that it can find for a slot, given the boards in the catalogue. */
export interface Dealer {
  deal(slot: Slot): Draft
  /** `undefined` when the unused categories allow none of the slot's difficulty. */
  dealWithFalseGroup(slot: Slot): Draft | undefined
}

interface DealerOptions {
  /** The categories that have not been vetoed. */
  readonly allowed: readonly Category[]
  /** The puzzles being replaced, by slot id. A new one shares no category with its old one. */
  readonly previous: ReadonlyMap<string, Puzzle>
}

export function createDealer(
  index: BankIndex,
  catalogue: Catalogue,
  { allowed, previous }: DealerOptions,
): Dealer {
  /** Lower is better. A red herring is strong if it is also a member of its decoy category. */
  function costOf({ board }: Draft, slot: Slot): number {
    const words = board.flatMap((group) => group.words)
    const herrings = redHerringsOn(board, index)
    return sum([
      COSTS.earlierUse * sum(board.map(({ category }) => catalogue.timesDealt(category))),
      COSTS.recentWord * words.filter((word) => catalogue.isRecent(word, slot)).length,
      COSTS.familiarWord * words.filter((word) => catalogue.timesShown(word) > 0).length,
      COSTS.linkedGroup * new Set(herrings.flatMap(({ home, decoy }) => [home, decoy])).size,
      COSTS.strongHerring *
        herrings.filter(({ word, decoy }) => decoy.members.includes(word)).length,
      COSTS.nonPlainGroup * board.filter(({ category }) => category.style !== 'plain').length,
      COSTS.phrase * words.filter((word) => word.includes(' ')).length,
    ])
  }

  function cheapestFirst(drafts: readonly Draft[], slot: Slot): Draft[] {
    return drafts
      .map((draft) => ({ draft, cost: costOf(draft, slot) }))
      .toSorted((first, second) => first.cost - second.cost)
      .map(({ draft }) => draft)
  }

  function poolFor(slot: Slot): Set<Category> {
    const old = previous.get(slot.id)?.groups.map(({ category }) => category) ?? []
    const rested = allowed.filter(
      (each) => !old.includes(each.id) && catalogue.isPastCooldown(each, slot),
    )
    const unused = rested.filter((each) => catalogue.timesDealt(each) === 0)
    const scarce = slot.recipe.difficulties.filter(
      (difficulty) => unused.filter((each) => each.difficulty === difficulty).length < MIN_UNUSED,
    )
    return new Set([...unused, ...rested.filter((each) => scarce.includes(each.difficulty))])
  }

  // The puzzle being replaced is part of the seed, so that vetoing a date again gives another.
  function randomFor({ id }: Slot): Random {
    const oldWords = previous.get(id)?.groups.flatMap(({ words }) => words) ?? []
    return createRandom(seedRandom([id, ...oldWords].join()))
  }

  const oldFalseGroups = new Set([...previous.values()].map(({ falseGroup }) => falseGroup?.title))
  const decoys = allowed.filter(({ title }) => !oldFalseGroups.has(title))

  return {
    deal(slot) {
      const random = randomFor(slot)
      const request = { recipe: slot.recipe, pool: poolFor(slot), allows: catalogue.isNovel }
      const dealOne = (): Draft => ({ board: generateBoard(index, request, random) })
      return cheapestFirst(Array.from({ length: DEALS_PER_SLOT }, dealOne), slot)[0] ?? dealOne()
    },
    dealWithFalseGroup(slot) {
      const drafts = [...dealFalseGroups(index, decoys, poolFor(slot), randomFor(slot))].filter(
        (draft) =>
          suitsRecipe(draft, slot.recipe) &&
          catalogue.isNovel(draft.board) &&
          draft.falseGroup &&
          catalogue.isNovelFalseGroup(draft.falseGroup),
      )
      return cheapestFirst(drafts, slot).find((draft) => findDealtFault(draft, index) === undefined)
    },
  }
}
