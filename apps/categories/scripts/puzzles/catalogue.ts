import type { Puzzle } from '@lexicade/word-data/puzzle'
import type { Category } from '../../src/content/bank.ts'
import {
  dailyShardPath,
  dateOfDaily,
  LEVEL_COUNT,
  levelShardPath,
  SHIPPED_DAYS,
} from '../../src/content/schedule.ts'
import type { BankIndex } from '../../src/rules/generator/bank-index.ts'
import type { Board, DealtGroup } from '../../src/rules/generator/board.ts'
import { dailyRecipe, levelRecipe, type Recipe } from '../../src/rules/generator/recipes.ts'
import { firstLaterDaily, COOLDOWN_DAYS } from '../../src/rules/generator/series.ts'

const MAX_SHARED_WORDS = 2

/** A level or a daily that needs a shipped puzzle. */
export interface Slot {
  /** A level number or a date. */
  readonly id: string
  readonly mode: 'level' | 'daily'
  readonly number: number
  readonly path: string
  readonly recipe: Recipe
}

const countTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1)

function levelSlot(number: number): Slot {
  const path = levelShardPath(number)
  return { id: String(number), mode: 'level', number, path, recipe: levelRecipe(number) }
}

function dailySlot(number: number): Slot {
  const id = dateOfDaily(number)
  return { id, mode: 'daily', number, path: dailyShardPath(id), recipe: dailyRecipe(number) }
}

export const SLOTS: readonly Slot[] = [
  ...countTo(LEVEL_COUNT).map(levelSlot),
  ...countTo(SHIPPED_DAYS).map(dailySlot),
]

/** Looks up a shipped puzzle's categories. `undefined` if one is no longer in the bank. */
export function boardOf({ groups }: Puzzle, index: BankIndex): Board | undefined {
  const board = groups.flatMap(({ category: id, words }) => {
    const category = index.categories.find((each) => each.id === id)
    return category ? [{ category, words }] : []
  })
  return board.length === groups.length ? board : undefined
}

/** Records the boards assigned so far, so that later ones avoid repeating them. */
export interface Catalogue {
  add(slot: Slot, board: Board): void
  /** Whether the category is far enough from its other uses to be dealt in this slot. */
  isPastCooldown(category: Category, slot: Slot): boolean
  /** No group shares over two words with an earlier one, and no pair of categories is repeated. */
  isNovel(board: Board): boolean
  timesDealt(category: Category): number
  /** Whether the word is in a puzzle that a player meets just before or after this one. */
  isRecent(word: string, slot: Slot): boolean
}

const RECENT_PUZZLES = 7

export function createCatalogue(): Catalogue {
  const slotsOfCategory = new Map<Category, Slot[]>()
  const groupsOfWord = new Map<string, { slot: Slot; words: readonly string[] }[]>()
  const isNear = (slot: Slot, other: Slot, distance: number): boolean =>
    slot.mode === other.mode && Math.abs(slot.number - other.number) <= distance
  const isNovelGroup = ({ words }: DealtGroup): boolean =>
    words
      .flatMap((word) => groupsOfWord.get(word) ?? [])
      .every(
        (other) => other.words.filter((word) => words.includes(word)).length <= MAX_SHARED_WORDS,
      )

  return {
    add(slot, board) {
      for (const { category, words } of board) {
        slotsOfCategory.set(category, [...(slotsOfCategory.get(category) ?? []), slot])
        for (const word of words) {
          groupsOfWord.set(word, [...(groupsOfWord.get(word) ?? []), { slot, words }])
        }
      }
    },
    isPastCooldown(category, slot) {
      if (slot.mode === 'daily' && firstLaterDaily(category) - slot.number <= COOLDOWN_DAYS)
        return false
      return !slotsOfCategory.get(category)?.some((other) => isNear(slot, other, COOLDOWN_DAYS))
    },
    isNovel(board) {
      const earlierSlots = board.flatMap(({ category }) => slotsOfCategory.get(category) ?? [])
      return new Set(earlierSlots).size === earlierSlots.length && board.every(isNovelGroup)
    },
    timesDealt: (category) => slotsOfCategory.get(category)?.length ?? 0,
    isRecent: (word, slot) =>
      groupsOfWord.get(word)?.some((other) => isNear(slot, other.slot, RECENT_PUZZLES)) ?? false,
  }
}
