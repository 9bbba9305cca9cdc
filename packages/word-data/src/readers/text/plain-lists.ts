import type { Report } from '../../files/report.ts'
import { shareOf, type Row } from '../../files/table.ts'
import { assertCount, MAX_DRAFTS } from '../reading.ts'
import type { Table } from '../table/table.ts'
import {
  asks,
  countWords,
  hasLetters,
  headingText,
  isPhrase,
  isSentence,
  unbold,
} from '../wording.ts'

/** Lists that have no separator between a term and a meaning. */

export const LIST_MARKER = /^(?:\(?\d{1,3}[.)](?:[ \t]+|(?=\p{L}))|[-*–•◦▪·☐][ \t]+)/u
const TITLE_WORDS = /\b(spellings?|vocabulary|words|list|(week|unit|lesson|year|grade) \d+)\b/i

interface Line {
  number: number
  text: string
  isListed: boolean
}

function toLines(text: string): Line[] {
  return text.split('\n').flatMap((raw, at) => {
    // A spreadsheet pads a lone column with separators, and may quote it.
    const line = raw
      .trim()
      .replace(/^[,;]+|(?<![,;])[,;]+$/g, '')
      .replace(/^"([^"]*)"$/, '$1')
    const item = line.replace(LIST_MARKER, '')
    return item
      ? { number: at + 1, text: item === line ? line : unbold(item), isListed: item !== line }
      : []
  })
}

/** Marks each title and heading as one, so that it does not become a word. */
function markHeadings(lines: Line[]): Line[] {
  const isListed = shareOf(lines, (line) => line.isListed) > 0.5
  const gapAfter = (at: number): boolean =>
    (lines[at + 1]?.number ?? 0) - (lines[at]?.number ?? 0) > 1
  const isSpaced = shareOf([...lines.keys()], gapAfter) > 0.4
  return lines.map((line, at) => {
    const { text } = line
    const startsBlock = at === 0 || (gapAfter(at - 1) && !isSpaced)
    const isTitle =
      (isListed && !line.isListed && lines.slice(at + 1, at + 4).some((next) => next.isListed)) ||
      (startsBlock && countWords(text) > 1 && TITLE_WORDS.test(text) && !/:.*,/.test(text)) ||
      (at === 0 && gapAfter(0) && !isSpaced && /^\p{Lu}/u.test(text))
    return isTitle && !headingText(text) && !asks(text) ? { ...line, text: `${text}:` } : line
  })
}

/** Short words and phrases, under any headings. Sentences, code and questions are not. */
function asSpellingList(rows: Row[]): Table | undefined {
  const words = rows.flatMap(({ cells }) => cells).filter((text) => !headingText(text))
  const isWord = (text: string): boolean => isPhrase(text) && hasLetters(text)
  const questions = shareOf(words, (word) => asks(word) && countWords(word) > 2)
  const isList =
    shareOf(words, isWord) >= 0.9 &&
    shareOf(words, (word) => countWords(word) <= (words.length > 1 ? 4 : 1) && !isSentence(word)) >
      0.6 &&
    questions === 0
  return isList ? { rows, known: ['term'] } : undefined
}

/** One word or phrase a line. */
export function splitWords(text: string): Table | undefined {
  return asSpellingList(
    markHeadings(toLines(text)).map(({ number, text: word }) => ({ number, cells: [word] })),
  )
}

/** Words with commas between them, on one line or several. */
export function splitWordsAtCommas(text: string, report: Report): Table | undefined {
  const lines = markHeadings(toLines(text))
  const listed = lines.filter((line) => !headingText(line.text))
  const separator = listed.length === 1 ? /[,;\t]/ : /[,;] /
  const split = (line: string): string[] =>
    line
      .replace(/\.$/, '')
      .split(separator, MAX_DRAFTS)
      .flatMap((word) => word.trim().replace(LIST_MARKER, '') || [])
  const isOneLine =
    listed.length === 1 &&
    listed.every((line) => split(line.text).length > (line.text.includes('\t') ? 2 : 1))
  const isCards = /,\S[^;]*;\S/.test(text.slice(0, 1000))
  if (isCards || (!isOneLine && shareOf(listed, (line) => split(line.text).length > 2) < 0.5))
    return undefined
  const cells = lines.flatMap((line) => {
    const [, label, words = line.text] = /^([^,:]{1,60}:) (.+)$/.exec(line.text) ?? []
    return headingText(line.text)
      ? line.text
      : [
          ...(label && listed.length === 1 ? [label] : []),
          ...split(label && listed.length > 1 ? line.text : words),
        ]
  })
  const isShort = cells.every((cell) => headingText(cell) ?? (isPhrase(cell, 4) && !asks(cell)))
  const isClauses =
    listed.some((line) => isSentence(line.text)) &&
    shareOf(cells, (cell) => countWords(cell) > 1) >= 0.5
  const table =
    isShort && !isClauses
      ? asSpellingList(cells.map((cell, at) => ({ number: at + 1, cells: [cell] })))
      : undefined
  if (!table || isOneLine) return table
  const { value } = report.choose('commas', 'What stands between the commas?', [
    { value: 'words', label: 'Words to spell' },
    { value: 'columns', label: 'Columns, such as a term and its meaning' },
  ])
  return value === 'words' ? table : undefined
}

/** A term on one line and its meaning on the next, with or without a blank line between cards. */
export function splitCards(text: string, report: Report): Table | undefined {
  const all = toLines(text)
  const [top, next] = all
  const hasTitle =
    top && next && (next.number > top.number + 1 || headingText(top.text)) && all.length % 2 === 1
  const lines = all.slice(hasTitle ? 1 : 0)
  const isBlocks = lines.some(
    (line, at) => at > 0 && line.number > (lines[at - 1]?.number ?? 0) + 1,
  )
  const rows: Row[] = []
  for (const [at, line] of lines.entries()) {
    const isFront = isBlocks ? line.number !== (lines[at - 1]?.number ?? -1) + 1 : at % 2 === 0
    if (isFront) rows.push({ number: line.number, cells: [] })
    rows.at(-1)?.cells.push(unbold(line.text))
  }
  const width = rows[0]?.cells.length ?? 0
  const areCards =
    rows.length > 1 &&
    width > 1 &&
    width < 4 &&
    shareOf(rows, ({ cells }) => cells.length === width) >= 0.8
  const hasFront = ({ cells: [front = '', back = '', third] }: Row): boolean =>
    asks(front) ? !asks(back) && !third : isPhrase(front, 4) && !isSentence(front)
  if (!areCards || shareOf(rows, hasFront) < 0.8) return undefined
  assertCount(rows.length, MAX_DRAFTS)
  const table = {
    rows: hasTitle ? [{ number: top.number, cells: [top.text] }, ...rows] : rows,
    isCards: true,
  }
  const differ =
    shareOf(
      rows,
      ({ cells: [front = '', back = ''] }) => asks(front) || countWords(back) > countWords(front),
    ) >= 0.75
  if (!differ && !(isBlocks && width === 2)) return undefined
  if (!splitWords(text)) return table
  const { value } = report.choose('lines', 'What does each line hold?', [
    { value: 'cards', label: 'A term, with its meaning on the next line' },
    { value: 'words', label: 'A word to spell' },
  ])
  return value === 'cards' ? table : undefined
}
