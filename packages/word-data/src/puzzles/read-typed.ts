import { quote, type Report } from '../files/report.ts'
import { shareOf } from '../files/table.ts'
import {
  gatherPuzzles,
  splitWords,
  warnOfUnused,
  type FoundPuzzle,
  type GroupRow,
} from './groups.ts'
import { GROUP_COUNT, GROUP_SIZE } from './puzzle.ts'
import { assertGroups, noPuzzle } from './recognise.ts'

export interface Line {
  number: number
  text: string
}

const LIST_MARKER = /^(?:\d{1,3}[.)]|[-*•]|[🟨🟩🟦🟪]) +/u
/** In “Group 1: Fruit - fig, lime…”, the title comes second. */
const GROUP_LABEL =
  /^(?:(?:group|category) \w|yellow|green|blue|purple)(?:[:.)]| [-–—]) (?=.{1,80}(?::| [-–—=]) .*,.*,.*,)/i
const TITLE_MARKS = [': ', '：', '\t', ' – ', ' — ', ' - ', ' = ']

/** Splits “Title: a, b, c, d”. A title may hold commas or colons, and so may the later words. */
function splitTitle(line: string): { title: string; list: string } | undefined {
  // A colon between digits, as in 10:30, does not end a title.
  const mark =
    TITLE_MARKS.find((candidate) => line.includes(candidate)) ??
    (/(?<!\d):|:(?!\d)/.test(line) && ':')
  if (!mark) return undefined
  const firstComma = line.indexOf(',', line.indexOf(mark))
  const at =
    mark === ': ' && firstComma >= 0 ? line.lastIndexOf(mark, firstComma) : line.indexOf(mark)
  return {
    title: line.slice(0, at),
    list: line.slice(at + mark.length),
  }
}

function toWords(list: string): string[] {
  const words = splitWords(list)
  const spaced = list.trim().split(/ +/, GROUP_SIZE + 1)
  return words.length === 1 && spaced.length === GROUP_SIZE ? spaced : words
}

/** Takes off bullets, bold marks, and the quotes that a spreadsheet adds on saving. */
function plainLine(raw: string): string {
  const line = raw.trim().split('**').join('').replace(LIST_MARKER, '').replace(GROUP_LABEL, '')
  const unquoted = /^".*"$/.test(line) ? line.slice(1, -1).split('","').join(',') : line
  return /^(?:# |[,;\s]*$)/.test(unquoted) ? '' : unquoted
}

/** A line for each group, or a title with its words on the next line. */
function findGroups(lines: Line[]): { groups: GroupRow[]; used: Set<number> } {
  const found: (GroupRow & { rows: number[] })[] = []
  let heading: Line | undefined
  for (const { number, text } of lines) {
    const line = plainLine(text)
    const titled = splitTitle(line)
    const words = titled ? toWords(titled.list) : splitWords(line)
    const above = found.at(-1)
    const isList = words.length > 1
    if (titled) found.push({ row: number, title: titled.title, words, rows: [number] })
    else if (isList && above?.row === number - 1 && above.words.length === 0) {
      above.words = words
      above.rows.push(number)
    } else if (isList) {
      const rows = heading ? [heading.number, number] : [number]
      found.push({ row: number, title: heading?.text ?? '', words, rows })
    }
    heading = titled || isList || !line ? undefined : { number, text: line }
  }
  // Drop headings such as “Puzzle 3: by Sam” if the remaining lines make whole puzzles.
  const lists = found.filter(({ words }) => words.length > 1)
  const isWhole = lists.length % GROUP_COUNT === 0 && lists.length > found.length / 2
  const groups = isWhole ? lists : found
  return { groups, used: new Set(groups.flatMap(({ rows }) => rows)) }
}

/** Whether most lists have a title that is set apart from them, as no table's has. */
export function looksTyped(lines: Line[]): boolean {
  return shareOf(findGroups(lines).groups, ({ title }) => title !== '') > 0.5
}

/** Throws a `ReadError` when the lines are not a puzzle's. */
export function readTypedPuzzles(lines: Line[], report: Report): FoundPuzzle[] {
  const { groups, used } = findGroups(lines)
  const rows = lines
    .map(({ number, text }) => ({ number, cells: [plainLine(text)] }))
    .filter(({ cells }) => cells[0])
  if (groups.length === 0) {
    throw noPuzzle(`No line lists several words. The first is ${quote(rows[0]?.cells[0] ?? '')}.`)
  }
  // A title that has no words yet does not count against a draft.
  const begun = groups.filter(({ words }) => words.length > 0)
  assertGroups(begun.length > 0 ? begun : groups)
  warnOfUnused(rows, used, report)
  return gatherPuzzles(groups)
}
