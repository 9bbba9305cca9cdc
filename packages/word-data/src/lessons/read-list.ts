import { DELIMITERS, parseCsv } from '../files/csv.ts'
import { quote, type Report } from '../files/report.ts'
import { shareOf, toRows, type Row } from '../files/table.ts'
import type { Reading } from './candidate.ts'
import { findHeader } from './columns.ts'
import { readBareTable } from './read-bare-table.ts'
import { readTable } from './read-table.ts'

const SAMPLE_LINES = 50
const SAMPLE_LINE_LENGTH = 500
/** More than a term and its definition may take. */
const LONGEST_CARD = 2000
/** A separator must appear in more than this fraction of the lines. */
const MIN_COVERAGE = 0.5
/** Any run of symbols may separate, as Quizlet lets its users type their own. */
const SYMBOLS = /\t|( ?)[^\p{L}\p{N}\p{M}\s'‘’"“”().?!_]{1,5}\1| {2}/gu
const LIST_MARKER = /^(?:\d{1,3}[.)]|[-*•]) +/

function isDelimiter(separator: string): boolean {
  return DELIMITERS.some((delimiter) => delimiter === separator)
}

/** The marks that most lines hold, likeliest first: spaced ones, then the earliest. */
function findSeparators(lines: string[]): string[] {
  const coverage = (mark: string): number => shareOf(lines, (line) => line.includes(mark))
  if (coverage('\t') > MIN_COVERAGE) return ['\t']
  const found = lines.slice(0, 5).flatMap((line) => line.match(SYMBOLS) ?? [])
  const marks = [...new Set(found.map((mark) => (mark.endsWith(' ') ? mark : mark.trim())))]
  const best = Math.max(...marks.map(coverage))
  const likeliest = marks.filter((mark) => best > MIN_COVERAGE && coverage(mark) === best)
  return likeliest
    .filter((mark) => !likeliest.some((other) => other !== mark && other.includes(mark)))
    .sort((a, b) => Number(b.startsWith(' ')) - Number(a.startsWith(' ')))
}

function splitOnce(line: string, separator: string): string[] {
  const at = line.indexOf(separator)
  return at < 0 ? [line] : [line.slice(0, at), line.slice(at + separator.length)]
}

/** Quizlet can put all its cards on one line, with semicolons between them. */
function toLines(text: string): string[] {
  const lines = text.trim().includes('\n') ? text.split('\n') : text.split(/;(?! )/, 10_000)
  return lines.map((line) => line.replace(/^ +/, '').replace(LIST_MARKER, ''))
}

/** Reads text with no header: terms and definitions, or a bare table. */
export async function readList(text: string, report: Report): Promise<Reading | undefined> {
  const cards = toLines(text)
  const firstCards = cards.slice(0, 5).map((card) => card.slice(0, LONGEST_CARD))
  const isOneRow = !text.trim().includes('\n') && findSeparators(firstCards).length === 0
  const lines = isOneRow ? [text.trim()] : cards
  const sample = lines
    .filter((line) => /[^\s,;|]/.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_LINE_LENGTH))
  const [first, ...rest] = findSeparators(sample).map((value) => {
    const example = sample.find((line) => line.includes(value)) ?? ''
    return {
      value,
      label: splitOnce(example, value)
        .map((part) => quote(part.trim()))
        .join(' and '),
    }
  })
  if (!first) return undefined
  const { value: separator } = report.choose('separator', 'Where does a line split?', [
    first,
    ...rest,
  ])

  const rows = isDelimiter(separator)
    ? await parseCsv(lines.join('\n'), separator)
    : toRows(
        lines.map((line) => splitOnce(line, separator)),
        (cell) => cell.trim(),
      )
  const header = findHeader(rows)
  if (header) return readTable(rows, header, report)
  // Lists of terms do not quote their commas, so everything after the first is the definition.
  const rejoin = ({ cells }: Row): string => cells.slice(1).filter(Boolean).join(`${separator} `)
  return readBareTable(rows, report, separator === '\t' ? undefined : rejoin)
}
