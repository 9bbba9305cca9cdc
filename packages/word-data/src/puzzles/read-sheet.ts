import { dropMargin, filledCells, isComment, shareOf, type Row } from '../files/table.ts'
import { foldText } from '../files/tidy-text.ts'
import { gatherPuzzles, splitWords, type FoundPuzzle, type GroupRow } from './groups.ts'
import { GROUP_SIZE } from './puzzle.ts'
import { readTypedPuzzles } from './read-typed.ts'

const COLUMN_NAMES = {
  title: /^(group|category|title|theme|connection|name)( (title|name))?$/,
  word: /^(words?|members?|items?|tiles?|cards?|answers?) ?\d*$/,
  level: /^(level|difficulty|colou?r)$/,
  puzzle: /^(puzzle( (id|number|name))?|date)$/,
}
const HEADER_SEARCH_ROWS = 30
const SAMPLE_ROWS = 40

type Columns = Record<keyof typeof COLUMN_NAMES, number[]>

function findColumns({ cells }: Row): Columns {
  const names = cells.map((cell) =>
    foldText(cell.slice(0, 40))
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim(),
  )
  const matching = (pattern: RegExp): number[] =>
    [...names.keys()]
      .filter((column) => pattern.test(names[column] ?? ''))
      .sort((a, b) => (names[a] ?? '').localeCompare(names[b] ?? '', 'en'))
  return {
    title: matching(COLUMN_NAMES.title),
    word: matching(COLUMN_NAMES.word),
    level: matching(COLUMN_NAMES.level),
    puzzle: matching(COLUMN_NAMES.puzzle),
  }
}

function findHeader(rows: Row[]): { at: number; columns: Columns } | undefined {
  return rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map((row, at) => ({ at, columns: findColumns(row), width: filledCells(row).length }))
    .find(({ columns: { title, word, level, puzzle }, width }) => {
      // Most cells must be column names, or a group such as “card, tile, word” would pass.
      const known = title.length + word.length + level.length + puzzle.length
      return (
        word.length > 0 && (title.length > 0 ? known * 2 >= width : known === width && known > 2)
      )
    })
}

/** One cell may list all the words of a group. */
function expand(group: GroupRow): GroupRow {
  const [only, another] = group.words.filter(Boolean)
  return only && !another ? { ...group, words: splitWords(only) } : group
}

/** How much rows look like a sheet with one group a row; 0 when they do not. */
export function sheetScore(rows: Row[]): number {
  const header = findHeader(rows)
  if (header) return 1 + header.columns.word.length
  const isGroup = (row: Row): boolean => filledCells(row).length > GROUP_SIZE
  return shareOf(rows.slice(0, SAMPLE_ROWS), isGroup)
}

function readBareRows(rows: Row[]): GroupRow[] {
  const groups = rows.filter((row) => filledCells(row).length > 1 && !isComment(row))
  return dropMargin(groups, GROUP_SIZE + 1).map(({ number, cells }) => {
    const [title = '', ...words] = cells
    return { row: number, title: title.replace(/:$/, ''), words }
  })
}

/** A line such as “Title: a, b, c, d”, which a spreadsheet may have split at its commas. */
function isTypedLine(cells: string[]): boolean {
  return /: \S/.test(cells[0] ?? '') && cells.length <= GROUP_SIZE
}

export function readSheetPuzzles(rows: Row[]): FoundPuzzle[] {
  const header = findHeader(rows)
  if (!header) {
    const lines = rows.map(filledCells)
    return shareOf(lines, isTypedLine) > 0.5
      ? readTypedPuzzles(lines.map((cells) => cells.join(', ')).join('\n'))
      : gatherPuzzles(readBareRows(rows), expand)
  }
  const { title, word, level, puzzle } = header.columns
  const names = rows[header.at]?.cells ?? []
  const groups = rows
    .slice(header.at + 1)
    .filter(({ cells }) => word.some((column) => cells[column] && cells[column] !== names[column]))
    .map(({ number, cells }): GroupRow => {
      const cellIn = ([column = -1]: number[]): string => cells[column] ?? ''
      const overflow = cells.slice(names.length)
      const words = [...word.map((column) => cells[column] ?? ''), ...overflow]
      return {
        row: number,
        title: cellIn(title),
        words,
        level: cellIn(level),
        puzzleName: cellIn(puzzle),
      }
    })
  return gatherPuzzles(groups, expand)
}
