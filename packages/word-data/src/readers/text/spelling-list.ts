import type { Report } from '../../files/report.ts'
import { shareOf, type Row } from '../../files/table.ts'
import { MAX_DRAFTS } from '../reading.ts'
import type { Table } from '../table/table.ts'
import { asks, countWords, hasLetters, headingText, isPhrase, isSentence } from '../wording.ts'
import { LIST_MARKER, toListLines, UNIT_NAME, type ListLine } from './list-lines.ts'

const LIST_NAME = /\b(spellings?|vocabulary|words|list)\b/i

/** Gives each title and heading a closing colon, so that it does not become a word. */
function markHeadings(lines: ListLine[]): ListLine[] {
  const areListed = shareOf(lines, ({ isListed }) => isListed) > 0.5
  const areSpaced = shareOf(lines.slice(1), ({ followsGap }) => followsGap) > 0.6
  return lines.map((line, at) => {
    const { text, isListed, followsGap } = line
    const startsBlock = at === 0 || (followsGap && !areSpaced)
    const namesList = UNIT_NAME.test(text) || (LIST_NAME.test(text) && countWords(text) > 1)
    const isHeading =
      (areListed && !isListed && lines.slice(at + 1, at + 4).some((next) => next.isListed)) ||
      (startsBlock && namesList && at < lines.length - 1) ||
      (at === 0 && !areSpaced && lines[1]?.followsGap && /^\p{Lu}/u.test(text))
    return isHeading && !headingText(text) && !asks(text) ? { ...line, text: `${text}:` } : line
  })
}

/** Words and short phrases, under any headings. Sentences, questions and code are not. */
function asSpellingList(rows: Row[]): Table | undefined {
  const words = rows.flatMap(({ cells }) => cells).filter((text) => !headingText(text))
  // One line of several words is as likely to be a remark.
  const isShort = (text: string): boolean =>
    words.length > 1 ? countWords(text) <= 4 || /^\p{Ll}/u.test(text) : countWords(text) === 1
  const isList =
    shareOf(words, (text) => isPhrase(text) && hasLetters(text)) >= 0.9 &&
    shareOf(words, (text) => isShort(text) && !isSentence(text)) > 0.6 &&
    !words.some((text) => asks(text) && countWords(text) > 2)
  return isList ? { rows, known: ['term'] } : undefined
}

/** One word or phrase a line. */
export function splitWords(text: string): Table | undefined {
  const lines = markHeadings(toListLines(text))
  return asSpellingList(lines.map((line) => ({ number: line.number, cells: [line.text] })))
}

/** Words with commas between them, on one line or on several. */
export function splitWordsAtCommas(text: string, report: Report): Table | undefined {
  // A title may share the line, as in “Week 3: one, two”.
  const lines = markHeadings(toListLines(text.replace(/^\s*([^,:\n]{1,60}:) (?=.*\s*$)/, '$1\n')))
  const runs = lines.map((line) => line.text).filter((line) => !headingText(line))
  const isOneLine = runs.length === 1
  const wordsIn = (line: string): string[] =>
    line
      .replace(/\.$/, '')
      .split(isOneLine ? /[,;\t]/ : /[,;] /, MAX_DRAFTS)
      .flatMap((word) => word.trim().replace(LIST_MARKER, '') || [])
  // Two cells on a line are a term and its meaning, and “a,b;c,d” is two of Quizlet's cards.
  const isRun = (line: string): boolean =>
    wordsIn(line).length > (isOneLine && !line.includes('\t') ? 1 : 2) &&
    !(/,\S/.test(line) && line.includes(';'))
  if (shareOf(runs, isRun) < 0.5) return undefined

  const words = runs.flatMap(wordsIn)
  const areClauses = runs.some(isSentence) && shareOf(words, (word) => countWords(word) > 1) >= 0.5
  if (areClauses || !words.every((word) => isPhrase(word, 4) && !asks(word))) return undefined
  const cells = lines.flatMap((line) => (headingText(line.text) ? line.text : wordsIn(line.text)))
  const table = asSpellingList(cells.map((cell, at) => ({ number: at + 1, cells: [cell] })))
  if (!table || isOneLine) return table
  const { value } = report.choose('commas', 'What stands between the commas?', [
    { value: 'words', label: 'Words to spell' },
    { value: 'columns', label: 'Columns, such as a term and its meaning' },
  ])
  return value === 'words' ? table : undefined
}
