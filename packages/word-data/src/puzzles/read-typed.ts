import { gatherPuzzles, splitWords, type FoundPuzzle, type GroupRow } from './groups.ts'
import { PUZZLE_LIMITS } from './puzzle.ts'

const { groups: GROUPS, wordsPerGroup: WORDS } = PUZZLE_LIMITS
const LIST_MARKER = /^(?:\d{1,3}[.)]|[-*•]|[🟨🟩🟦🟪]) +/u
const TITLE_MARKS = [': ', '：', '\t', ' – ', ' — ', ' - ', ' = ', ':']

/** Splits “Title: a, b, c, d”. A title may hold commas or colons, and so may the later words. */
function splitTitle(line: string): { title: string; list: string } | undefined {
  const mark = TITLE_MARKS.find((candidate) => line.includes(candidate))
  if (!mark) return undefined
  const firstComma = line.indexOf(',', line.indexOf(mark))
  const at =
    mark === ': ' && firstComma >= 0 ? line.lastIndexOf(mark, firstComma) : line.indexOf(mark)
  return {
    title: line.slice(0, at).replace(/^\*\*|\*\*$/g, ''),
    list: line.slice(at + mark.length),
  }
}

function toWords(list: string): string[] {
  const words = splitWords(list)
  const spaced = list.trim().split(/ +/, WORDS + 1)
  return words.length === 1 && spaced.length === WORDS ? spaced : words
}

/** Reads a line for each group, or a title with its words on the next line. */
export function readTypedPuzzles(text: string): FoundPuzzle[] {
  const lines = text.split('\n').map((line) => line.trim().replace(LIST_MARKER, ''))
  const groups: GroupRow[] = []
  for (const [index, line] of lines.entries()) {
    const row = index + 1
    const titled = splitTitle(line)
    const previous = groups.at(-1)
    if (titled) {
      groups.push({
        row,
        title: titled.title,
        words: toWords(titled.list).filter((word) => word.trim()),
      })
    } else if (splitWords(line).length > 1) {
      if (previous?.row === index && previous.words.length === 0) previous.words = splitWords(line)
      else {
        const above = previous?.row === index ? '' : (lines[index - 1] ?? '')
        groups.push({
          row,
          title: splitWords(above).length > 1 ? '' : above,
          words: splitWords(line),
        })
      }
    }
  }
  // A heading such as “Puzzle 3: by Sam” is no group when there are enough real ones beside it.
  const lists = groups.filter(({ words }) => words.length > 1)
  return gatherPuzzles(lists.length > 0 && lists.length % GROUPS === 0 ? lists : groups)
}
