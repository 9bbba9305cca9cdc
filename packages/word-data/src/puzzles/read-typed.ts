import {
  assertPuzzleCount,
  createTextCounter,
  gatherPuzzles,
  splitWords,
  type FoundPuzzle,
  type GroupRow,
} from './groups.ts'
import { GROUP_COUNT, GROUP_SIZE } from './puzzle.ts'

const LIST_MARKER = /^(?:\d{1,3}[.)]|[-*•]|[🟨🟩🟦🟪]) +/u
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
  const line = raw.trim().split('**').join('').replace(LIST_MARKER, '')
  const unquoted = /^".*"$/.test(line) ? line.slice(1, -1).split('","').join(',') : line
  return /^(?:# |[,;\s]*$)/.test(unquoted) ? '' : unquoted
}

/** Reads a line for each group, or a title with its words on the next line. */
export function readTypedPuzzles(text: string): FoundPuzzle[] {
  const groups: GroupRow[] = []
  let heading = ''
  let listCount = 0
  const countTexts = createTextCounter()
  for (const [index, raw] of text.split('\n').entries()) {
    const line = plainLine(raw)
    const titled = splitTitle(line)
    const words = titled ? toWords(titled.list) : splitWords(line)
    const above = groups.at(-1)
    const isList = words.length > 1
    if (titled) groups.push({ row: index + 1, title: titled.title, words })
    else if (isList && above?.row === index && above.words.length === 0) above.words = words
    else if (isList) groups.push({ row: index + 1, title: heading, words })
    if (isList) {
      assertPuzzleCount(++listCount / GROUP_COUNT)
      countTexts(words)
    }
    heading = titled || isList ? '' : line
  }
  // Drop headings such as “Puzzle 3: by Sam” if the remaining lines make whole puzzles.
  const lists = groups.filter(({ words }) => words.length > 1)
  return gatherPuzzles(lists.length > 0 && lists.length % GROUP_COUNT === 0 ? lists : groups)
}
