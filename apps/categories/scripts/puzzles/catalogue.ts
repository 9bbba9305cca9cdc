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
import { firstLaterDaily, REST_DAYS } from '../../src/rules/generator/series.ts'

const MAX_SHARED_WORDS = 2

/** A place for one shipped puzzle. */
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

/** Finds a shipped puzzle's categories again, unless the bank has lost one of them. */
export function boardOf({ groups }: Puzzle, index: BankIndex): Board | undefined {
  const board = groups.flatMap(({ category: id, words }) => {
    const category = index.categories.find((each) => each.id === id)
    return category ? [{ category, words }] : []
  })
  return board.length === groups.length ? board : undefined
}

/** What has been placed so far, and so what may still go where. */
export interface Catalogue {
  add(slot: Slot, board: Board): void
  isRested(category: Category, slot: Slot): boolean
  /** No group is much like an earlier one, and no two of the categories have met before. */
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
    isRested(category, slot) {
      if (slot.mode === 'daily' && firstLaterDaily(category) - slot.number <= REST_DAYS)
        return false
      return !slotsOfCategory.get(category)?.some((other) => isNear(slot, other, REST_DAYS))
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
