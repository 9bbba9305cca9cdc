import { foldText } from '../files/tidy-text.ts'
import { PUZZLE_LIMITS, type Puzzle, type PuzzleGroup } from './puzzle.ts'

/** A group as a file gives it. */
export interface FoundGroup extends PuzzleGroup {
  /** A number or a colour, where the file ranks its groups. */
  level?: string
}

export interface FoundPuzzle {
  puzzle: Puzzle
  /** Helps to find it in the file: a date, or “row 5”. */
  place: string
}

export interface GroupRow extends FoundGroup {
  row: number
  /** The puzzle that the row belongs to, where a column says so. */
  puzzleName?: string
}

/** More than any draft has, and few enough to keep a senseless file cheap. */
export const MAX_PARTS = 64

const COLOURS = ['yellow', 'green', 'blue', 'purple']

function rank({ level = '' }: FoundGroup): number {
  const folded = foldText(level)
  return COLOURS.includes(folded) ? COLOURS.indexOf(folded) : parseFloat(folded)
}

/** Puts the easiest group first, if every group has a level. Archives write -1 for none. */
export function toPuzzle(groups: FoundGroup[]): Puzzle {
  const isRanked = groups.every((group) => rank(group) >= 0 && Number.isFinite(rank(group)))
  const ordered = isRanked ? groups.toSorted((a, b) => rank(a) - rank(b)) : groups
  const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim()
  return {
    groups: ordered.map(({ title, words }) => ({
      title: oneLine(title),
      words: words.map(oneLine).filter(Boolean),
    })),
  }
}

const WORD_SEPARATORS = [/[\t|]/, /[;；]/, /[,，、]/, /\n/, / \/ /]

/** Splits a list at the separator that gives a full group, or else the most words. */
export function splitWords(list: string): string[] {
  const splits = WORD_SEPARATORS.map((separator) =>
    list
      .split(separator, MAX_PARTS)
      .map((word) => word.trim().replace(/^["“](.*)["”]$/, '$1'))
      .filter(Boolean),
  )
  const full = splits.find((words) => words.length === PUZZLE_LIMITS.wordsPerGroup)
  return full ?? splits.reduce((most, words) => (words.length > most.length ? words : most))
}

/** Makes puzzles of rows: by the column that names them, else by blank rows, else four by four. */
export function gatherPuzzles(rows: GroupRow[]): FoundPuzzle[] {
  const isNamed = rows.some(({ puzzleName }) => puzzleName)
  const followsGap = (at: number): boolean =>
    at > 0 && rows[at]?.row !== (rows[at - 1]?.row ?? 0) + 1
  const gaps = rows.filter((_row, at) => followsGap(at)).length
  // Blank rows may also stand between the groups of a puzzle; then they mean nothing.
  const gapsDivide = gaps > 0 && rows.length > PUZZLE_LIMITS.groups && rows.length / (gaps + 1) > 2
  const isOneDraft = rows.length < PUZZLE_LIMITS.groups * 1.5

  const batches: GroupRow[][] = []
  for (const [at, row] of rows.entries()) {
    const batch = batches.at(-1) ?? []
    const isFull = batch.length >= PUZZLE_LIMITS.groups && !isOneDraft
    const startsAnother = isNamed
      ? Boolean(row.puzzleName) && row.puzzleName !== batch[0]?.puzzleName
      : isFull || (gapsDivide && rows.length % PUZZLE_LIMITS.groups !== 0 && followsGap(at))
    if (at === 0 || startsAnother) batches.push([row])
    else if (batch.length < MAX_PARTS) batch.push(row)
  }
  return batches.map((batch) => ({ puzzle: toPuzzle(batch), place: `row ${batch[0]?.row}` }))
}
