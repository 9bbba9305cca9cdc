import { pastLimit } from '../files/file-limits.ts'
import { quote, type Report } from '../files/report.ts'
import { filledCells, isComment, type Row } from '../files/table.ts'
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

/** Up to this many groups are one puzzle with a group too many, and not the start of a second. */
export const MAX_DRAFT_GROUPS = GROUP_COUNT + 1

const COLOURS = ['yellow', 'green', 'blue', 'purple']

export function assertPuzzleCount(count: number): void {
  if (count > PUZZLE_LIMITS.puzzles) throw pastLimit('The file', PUZZLE_LIMITS.puzzles, 'puzzles')
}

/** Names the rows that no group took, except comments and the headings of puzzles. */
export function warnOfUnused(rows: Row[], used: ReadonlySet<number>, report: Report): void {
  const [start = Infinity] = used
  for (const row of rows) {
    const cells = filledCells(row)
    const isHeading = cells.length === 1 && (row.number < start || /^puzzle\b/i.test(cells.join()))
    if (used.has(row.number) || isHeading || isComment(row)) continue
    report.warnings.push(`Row ${row.number} was left out: ${quote(cells.join(', '))}.`)
  }
}

/** A level's place from the easiest, or `NaN` for text that is neither a number nor a colour. */
export function rankOf(level = ''): number {
  const folded = foldText(level)
  return COLOURS.includes(folded) ? COLOURS.indexOf(folded) : parseFloat(folded)
}

/** Puts the easiest group first, if every group has a level. Archives write -1 for none. */
export function toPuzzle(groups: FoundGroup[]): Puzzle {
  const ranked = groups.map((group) => ({ group, rank: rankOf(group.level) }))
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
    const words = list.split(separator).map(unquote).filter(Boolean)
    if (words.length === GROUP_SIZE) return words
    if (words.length > most.length) most = words
  }
  return most
}

/** Makes puzzles of rows: by the column that names them, else by blank rows, else four by four. */
export function gatherPuzzles(rows: GroupRow[]): FoundPuzzle[] {
  const isNamed = rows.some(({ puzzleName }) => puzzleName)
  const followsGap = (at: number): boolean =>
    at > 0 && rows[at]?.row !== (rows[at - 1]?.row ?? 0) + 1
  const gaps = rows.filter((_row, at) => followsGap(at)).length
  // Blank rows divide puzzles only if they are too few to be spacing between groups.
  const gapsDivide = gaps > 0 && rows.length > GROUP_COUNT && rows.length / (gaps + 1) > 2
  const isOneDraft = rows.length <= MAX_DRAFT_GROUPS

  const batches: GroupRow[][] = []
  for (const [at, row] of rows.entries()) {
    const batch = batches.at(-1) ?? []
    const isFull = batch.length >= GROUP_COUNT && !isOneDraft
    const startsAnother = isNamed
      ? Boolean(row.puzzleName) && row.puzzleName !== batch[0]?.puzzleName
      : isFull || (gapsDivide && rows.length % GROUP_COUNT !== 0 && followsGap(at))
    if (at === 0 || startsAnother) batches.push([row])
    else batch.push(row)
  }
  assertPuzzleCount(batches.length)
  return batches.map((batch) => ({ puzzle: toPuzzle(batch), location: `row ${batch[0]?.row}` }))
}
