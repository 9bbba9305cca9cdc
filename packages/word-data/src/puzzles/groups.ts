import { pastLimit } from '../files/file-limits.ts'
import { foldText, oneLine } from '../files/tidy-text.ts'
import { GROUP_COUNT, GROUP_SIZE, PUZZLE_LIMITS, type Puzzle, type PuzzleGroup } from './puzzle.ts'

/** A group as a file gives it. */
export interface FoundGroup extends PuzzleGroup {
  /** A number or a colour, where the file ranks its groups. */
  level?: string
}

export interface FoundPuzzle {
  puzzle: Puzzle
  /** Helps to find it in the file: a date, or “row 5”. */
  location: string
}

export interface GroupRow extends FoundGroup {
  row: number
  /** The puzzle that the row belongs to, where a column says so. */
  puzzleName?: string
}

/** A cap on groups a puzzle and words a group, so that a malformed file stays cheap to read. */
export const MAX_PARTS = 64

/** Titles and words in a file: 2.5 times what the puzzle limit needs. */
const MAX_TEXTS = 500_000

const COLOURS = ['yellow', 'green', 'blue', 'purple']

export function assertPuzzleCount(count: number): void {
  if (count > PUZZLE_LIMITS.puzzles) throw pastLimit('The file', PUZZLE_LIMITS.puzzles, 'puzzles')
}

/** Gives a function to call with each group's words, which refuses a file past the limit. */
export function createTextCounter(): (words: string[]) => void {
  let count = 0
  return (words) => {
    count += 1 + words.length
    if (count > MAX_TEXTS) throw pastLimit('The file', MAX_TEXTS, 'titles and words')
  }
}

/** Makes a puzzle of each item, and stops as soon as they are past a limit. */
export function findWithinLimits<Item>(
  items: Item[],
  find: (item: Item) => FoundPuzzle,
): FoundPuzzle[] {
  assertPuzzleCount(items.length)
  const countTexts = createTextCounter()
  return items.map((item) => {
    const found = find(item)
    for (const group of found.puzzle.groups) countTexts(group.words)
    return found
  })
}

function rankOf({ level = '' }: FoundGroup): number {
  const folded = foldText(level)
  return COLOURS.includes(folded) ? COLOURS.indexOf(folded) : parseFloat(folded)
}

/** Puts the easiest group first, if every group has a level. Archives write -1 for none. */
export function toPuzzle(groups: FoundGroup[]): Puzzle {
  const ranked = groups.map((group) => ({ group, rank: rankOf(group) }))
  if (ranked.every(({ rank }) => rank >= 0 && Number.isFinite(rank))) {
    ranked.sort((a, b) => a.rank - b.rank)
  }
  return {
    groups: ranked.map(({ group: { title, words } }) => ({
      title: oneLine(title),
      words: words.map(oneLine).filter(Boolean),
    })),
  }
}

const WORD_SEPARATORS = [/[\t|]/, /[;；]/, /[,，、]/, /\n/, / \/ /]

function unquote(raw: string): string {
  const word = raw.trim()
  return (word[0] === '"' || word[0] === '“') && /^..*["”]$/.test(word) ? word.slice(1, -1) : word
}

/** Splits a list at the separator that gives a full group, or else the most words. */
export function splitWords(list: string): string[] {
  let most: string[] = []
  for (const separator of WORD_SEPARATORS) {
    const parts = list.split(separator, MAX_PARTS).map(unquote)
    const words = parts.includes('') ? parts.filter(Boolean) : parts
    if (words.length === GROUP_SIZE) return words
    if (words.length > most.length) most = words
  }
  return most
}

/**
 * Makes puzzles of rows: by the column that names them, else by blank rows, else four by four.
 * `finish` is for work on a row that can wait until the file is known to be within the limit.
 */
export function gatherPuzzles(
  rows: GroupRow[],
  finish = (row: GroupRow): FoundGroup => row,
): FoundPuzzle[] {
  const isNamed = rows.some(({ puzzleName }) => puzzleName)
  const followsGap = (at: number): boolean =>
    at > 0 && rows[at]?.row !== (rows[at - 1]?.row ?? 0) + 1
  const gaps = rows.filter((_row, at) => followsGap(at)).length
  // Blank rows divide puzzles only if they are too few to be spacing between groups.
  const gapsDivide = gaps > 0 && rows.length > GROUP_COUNT && rows.length / (gaps + 1) > 2
  const isOneDraft = rows.length < GROUP_COUNT * 1.5

  const batches: GroupRow[][] = []
  for (const [at, row] of rows.entries()) {
    const batch = batches.at(-1) ?? []
    const isFull = batch.length >= GROUP_COUNT && !isOneDraft
    const startsAnother = isNamed
      ? Boolean(row.puzzleName) && row.puzzleName !== batch[0]?.puzzleName
      : isFull || (gapsDivide && rows.length % GROUP_COUNT !== 0 && followsGap(at))
    if (at === 0 || startsAnother) batches.push([row])
    else if (batch.length < MAX_PARTS) batch.push(row)
  }
  return findWithinLimits(batches, (batch) => ({
    puzzle: toPuzzle(batch.map(finish)),
    location: `row ${batch[0]?.row}`,
  }))
}
