import type { Option } from '../files/report.ts'
import { filledCells, shareOf, type Row } from '../files/table.ts'
import { foldText } from '../files/tidy-text.ts'
import { rankOf } from './groups.ts'
import { GROUP_COUNT, GROUP_SIZE } from './puzzle.ts'

export const ROLES: Option[] = [
  { value: 'title', label: 'Title' },
  { value: 'word', label: 'Word' },
  { value: 'level', label: 'Level' },
  { value: 'puzzle', label: 'Puzzle' },
]

/** Where a header has several of these, the earliest here holds the titles. */
const TITLE_NAMES = [
  /^((group|category) )?(title|titel|titre|título)$|^(group|category) name$/,
  /^(category|kategorie|catégorie|categoría|connection|link)$/,
  /^(theme|thema|thème|tema|name)$/,
  /^(group|gruppe|groupe|grupo)$/,
  /^(topic|subject)$/,
]
const WORD_NAME = /^((word|member|item|tile|card|answer|term|mot|palabra)s?|wort|wörter) ?\d*$/
const LEVEL_NAME = /^(level|difficulty|colou?r|group (no|number))$/
const PUZZLE_NAME = /^(puzzle( (id|no|number|name|title))?|date)$/
const HEADER_SEARCH_ROWS = 30
const MAX_NAME_LENGTH = 40

function nameOf(cell: string): string {
  return foldText(cell.slice(0, MAX_NAME_LENGTH))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

const isTitleName = (name: string): boolean => TITLE_NAMES.some((pattern) => pattern.test(name))
const isKnownName = (name: string): boolean =>
  isTitleName(name) || [WORD_NAME, LEVEL_NAME, PUZZLE_NAME].some((pattern) => pattern.test(name))

/** Such as “Woord 1” to “Woord 4”, in any language. */
export function hasNumberedNames(cells: string[]): boolean {
  const names = cells.map(nameOf)
  const stem = names.find((name) => /\D1$/.test(name))?.slice(0, -1)
  return stem !== undefined && [2, 3, 4].every((number) => names.includes(`${stem}${number}`))
}

/** Most cells must be column names, or a group such as “card, tile, word” would pass. */
export function namesColumns(cells: string[]): boolean {
  const names = cells.filter(Boolean).map(nameOf)
  if (!names.some((name) => WORD_NAME.test(name))) return false
  const known = shareOf(names, isKnownName)
  if (hasNumberedNames(cells)) return true
  return names.some(isTitleName) ? known >= 0.5 : known === 1 && names.length > 2
}

/** A row of column names; or else a first row that is like one, and is left over by whole puzzles. */
export function findHeader(rows: Row[]): Row | undefined {
  const named = rows.slice(0, HEADER_SEARCH_ROWS).find(({ cells }) => namesColumns(cells))
  if (named) return named
  const [first, ...rest] = rows.filter((row) => filledCells(row).length > 1)
  if (!first || rest.length === 0 || rest.length % GROUP_COUNT !== 0) return undefined
  const [name = ''] = filledCells(first).map(nameOf).filter(Boolean)
  return isKnownName(name) || hasNumberedNames(first.cells) ? first : undefined
}

const valuesIn = (body: Row[], column: number): string[] =>
  body.map(({ cells }) => cells[column] ?? '').filter(Boolean)

const holdsLevels = (values: string[]): boolean => values.every((value) => rankOf(value) >= 0)

function guessNamedRoles(header: Row, body: Row[], filled: number[]): Map<number, string> {
  const name = (column: number): string => nameOf(header.cells[column] ?? '')
  const hasWordNames = filled.some((column) => WORD_NAME.test(name(column)))
  const title =
    TITLE_NAMES.flatMap((pattern) => filled.filter((column) => pattern.test(name(column))))[0] ??
    filled.find((column) => !isKnownName(name(column)) && !holdsLevels(valuesIn(body, column)))
  const roleOf = (column: number): string => {
    if (column === title) return 'title'
    if (LEVEL_NAME.test(name(column))) return 'level'
    if (PUZZLE_NAME.test(name(column))) return 'puzzle'
    if (isTitleName(name(column))) return holdsLevels(valuesIn(body, column)) ? 'level' : 'ignore'
    if (WORD_NAME.test(name(column))) return 'word'
    // Words may run on past the one name that stands above them.
    const mayHoldWords = column > (title ?? -1) && !(hasWordNames && header.cells[column])
    return mayHoldWords ? 'word' : 'ignore'
  }
  return new Map(filled.map((column) => [column, roleOf(column)]))
}

function guessBareRoles(body: Row[], filled: number[]): Map<number, string> {
  const [start = 0, end = 0] = [filled[0], filled.at(-1)]
  const level =
    filled.length > GROUP_SIZE + 1
      ? [start, end].find((column) => holdsLevels(valuesIn(body, column)))
      : undefined
  const texts = filled.filter((column) => column !== level)
  const title = texts.length === GROUP_SIZE ? undefined : texts[0]
  // In a list of words beside their groups, the titles are the side that repeats.
  const [fewest] =
    texts.length === 2
      ? [...texts].sort((a, b) => new Set(valuesIn(body, a)).size - new Set(valuesIn(body, b)).size)
      : [title]
  const roleOf = (column: number): string => {
    if (column === level) return 'level'
    return column === fewest ? 'title' : 'word'
  }
  return new Map(filled.map((column) => [column, roleOf(column)]))
}

export function filledColumns(rows: Row[]): number[] {
  const columns = new Set(rows.flatMap(({ cells }) => [...cells.keys()].filter((at) => cells[at])))
  return [...columns].sort((a, b) => a - b)
}

/** A role for each column of a sheet with one group a row. */
export function guessRoles(header: Row | undefined, body: Row[]): string[] {
  const filled = filledColumns(body)
  const isNamed = header?.cells.map(nameOf).some(isKnownName)
  const roles =
    header && isNamed ? guessNamedRoles(header, body, filled) : guessBareRoles(body, filled)
  return Array.from({ length: (filled.at(-1) ?? 0) + 1 }, (_role, at) => roles.get(at) ?? 'ignore')
}
