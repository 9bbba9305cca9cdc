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
import type { Board } from '../../src/rules/generator/board.ts'
import { dailyRecipe, levelRecipe, type Recipe } from '../../src/rules/generator/recipes.ts'
import type { Draft, FalseGroup } from './draft.ts'

const MAX_SHARED_WORDS = 2
const COOLDOWN_DAYS = 180
const RECENT_PUZZLES = 7

/** The dailies up to this date were dealt from the first bank, and are released. */
export const LAST_FIRST_BANK_DAILY = '2027-01-01'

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

/** Weeks run from Monday to Sunday. */
export const weekOf = ({ number }: Slot): number => Math.floor(number / 7)

/** Records the boards assigned so far, so that later ones avoid repeating them. */
export interface Catalogue {
  add(slot: Slot, draft: Draft): void
  /** Whether the category is far enough from its other uses to be dealt in this slot. */
  isPastCooldown(category: Category, slot: Slot): boolean
  /** Whether no group shares over two words with an earlier one. */
  isNovel(board: Board): boolean
  /** Whether no earlier false group has this one's title, or over two of its words. */
  isNovelFalseGroup(falseGroup: FalseGroup): boolean
  timesDealt(category: Category): number
  timesShown(word: string): number
  /** Whether the word is in a puzzle that a player meets just before or after this one. */
  isRecent(word: string, slot: Slot): boolean
}

const isNear = (slot: Slot, other: Slot, distance: number): boolean =>
  slot.mode === other.mode && Math.abs(slot.number - other.number) <= distance

const differ = (words: readonly string[], others: readonly string[]): boolean =>
  others.filter((word) => words.includes(word)).length <= MAX_SHARED_WORDS

export function createCatalogue(): Catalogue {
  const slotsOfCategory = new Map<Category, Slot[]>()
  const groupsOfWord = new Map<string, { slot: Slot; words: readonly string[] }[]>()
  const falseGroups: FalseGroup[] = []
  const groupsWith = (word: string) => groupsOfWord.get(word) ?? []

  return {
    add(slot, { board, falseGroup }) {
      if (falseGroup) falseGroups.push(falseGroup)
      for (const { category, words } of board) {
        slotsOfCategory.set(category, [...(slotsOfCategory.get(category) ?? []), slot])
        for (const word of words) groupsOfWord.set(word, [...groupsWith(word), { slot, words }])
      }
    },
    isPastCooldown: (category, slot) =>
      !slotsOfCategory.get(category)?.some((other) => isNear(slot, other, COOLDOWN_DAYS)),
    isNovel: (board) =>
      board.every(({ words }) =>
        words.flatMap(groupsWith).every((other) => differ(words, other.words)),
      ),
    isNovelFalseGroup: ({ title, words }) =>
      falseGroups.every((other) => other.title !== title && differ(words, other.words)),
    timesDealt: (category) => slotsOfCategory.get(category)?.length ?? 0,
    timesShown: (word) => groupsWith(word).length,
    isRecent: (word, slot) =>
      groupsWith(word).some((other) => isNear(slot, other.slot, RECENT_PUZZLES)),
  }
}
