import { DELIMITERS, parseBestCsv, parseCsv } from '../../files/csv.ts'
import { quote, type Report } from '../../files/report.ts'
import { filledCells, shareOf, toRows, type Row } from '../../files/table.ts'
import { findNamedHeader, namesIn } from '../table/header.ts'
import type { Table } from '../table/table.ts'
import { isPhrase, unbold } from '../wording.ts'
import { LIST_MARKER, UNIT_NAME } from './list-lines.ts'
import { findSeparators, sampleLines, USUAL_SEPARATOR } from './separators.ts'

const MAX_LINES_ABOVE_HEADER = 50
const MAX_CELLS_IN_LINE = 100
const MAX_CARDS_IN_LINE = 10_000
const MAX_TOP_LINES = 4
const TOP_LABEL = /^(name|date|class|teacher|homework|title|topic|instructions|directions):/i
const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[ |:-]{3,1000}$/

/** A meaning may hold the separator. So in a list of pairs, all after the first is the meaning. */
function rejoinMeanings(rows: Row[], separator: string): Row[] {
  const wide = rows.filter((row) => filledCells(row).length > 1)
  const isPair = (row: Row): boolean => row.cells.length === 2
  const header = findNamedHeader(rows)
  const arePairs = header ? isPair(header) : shareOf(wide, isPair) > 0.3
  if (separator === '\t' || !arePairs) return rows
  const joint = /^[,;]$/.test(separator) ? `${separator} ` : separator
  return rows.map(({ number, cells: [first = '', ...rest] }) => ({
    number,
    cells: [first, rest.filter(Boolean).join(joint)],
  }))
}

/** A Markdown table. The row above its rule is the header, whatever it says. */
export function splitMarkdown(text: string): Table | undefined {
  const rule = text
    .split('\n', MAX_LINES_ABOVE_HEADER)
    .findIndex((line) => MARKDOWN_RULE.test(line))
  if (rule < 1) return undefined
  const cellsOf = (line: string): string[] =>
    line
      .trim()
      .replace(/^\||\|$/g, '')
      .split(/(?<!\\)\|/, MAX_CELLS_IN_LINE)
  const grid = text.split('\n').map((line, at) => (at === rule ? [] : cellsOf(line)))
  const rows = toRows(grid, (cell) => unbold(cell).replaceAll('\\|', '|').trim())
  return { rows, header: rows.some(({ number }) => number === rule) ? rule : 'none' }
}

/** CSV under a header whose names we know. */
export async function splitUnderHeader(text: string): Promise<Table | undefined> {
  const rows = await parseBestCsv(text, (sample) => {
    const header = findNamedHeader(sample)
    return header ? namesIn(header).length : 0
  })
  if (!rows) return undefined
  const headerLine = text.split('\n', findNamedHeader(rows)?.number).at(-1) ?? ''
  return {
    rows: rejoinMeanings(rows, DELIMITERS.find((mark) => headerLine.includes(mark)) ?? '\t'),
  }
}

/** Quizlet can put all its cards on one line, with semicolons between them. */
function toLines(text: string): string[] {
  const cards = text.trim().includes('\n')
    ? []
    : text
        .trim()
        .split(/;(?! )/, MAX_CARDS_IN_LINE)
        .filter(Boolean)
  const areCards = cards.length > 1 && cards.every((card) => /[,\t]| - /.test(card))
  return (areCards ? cards : text.split('\n')).map((line) =>
    line.replace(/^ +/, '').replace(LIST_MARKER, ''),
  )
}

/** The top of a worksheet: a title, a line to fill in, or a line such as “Class: 7B” above a gap. */
function isTopLine(lines: string[], at: number, first: number, separator: string): boolean {
  const line = lines[at] ?? ''
  if (at === first && (UNIT_NAME.test(line.split(separator, 1).join()) || line.includes('__')))
    return true
  if (at > first + MAX_TOP_LINES || !TOP_LABEL.test(line)) return false
  const gap = lines.indexOf('', first)
  return at < gap && gap <= first + MAX_TOP_LINES && Boolean(lines[gap + 1] && lines[gap + 2])
}

function splitLine(line: string, separator: string): string[] {
  const text = unbold(line)
  if (line.startsWith('#')) return [line]
  if (text.includes(separator))
    return text.split(separator === '  ' ? / {2,}/ : separator, MAX_CELLS_IN_LINE)
  const usual = USUAL_SEPARATOR.exec(text)
  return usual ? [text.slice(0, usual.index), text.slice(usual.index + usual[0].length)] : [line]
}

/** Any separator can be had by asking for it. `undefined` means that the lines have none. */
function chooseSeparator(sample: string[], report: Report): string | undefined {
  const wanted = report.decisions['separator'] ?? ''
  const isPresent = wanted !== '' && sample.some((line) => line.includes(wanted))
  const marks = new Set([...findSeparators(sample), ...(isPresent ? [wanted] : [])])
  const [first, ...rest] = [...marks].map((value) => {
    const [front = '', ...back] = (sample.find((line) => line.includes(value)) ?? '').split(value)
    return { value, label: `${quote(front.trim())} and ${quote(back.join(value).trim())}` }
  })
  if (!first) return undefined
  if (sample.every((line) => isPhrase(line)))
    rest.push({ value: 'none', label: 'Nowhere: each line is one word' })
  const { value } = report.choose('separator', 'Where does a line split?', [first, ...rest])
  return value === 'none' ? undefined : value
}

/** Lines with no header that we know, which one separator splits. */
export async function splitAtSeparator(text: string, report: Report): Promise<Table | undefined> {
  const lines = toLines(text)
  const separator = chooseSeparator(sampleLines(lines), report)
  if (!separator) return undefined
  const first = lines.findIndex(Boolean)
  const rows = DELIMITERS.some((delimiter) => delimiter === separator)
    ? await parseCsv(
        lines.map((line) => (line.includes(separator) ? unbold(line) : line)).join('\n'),
        separator,
      )
    : toRows(
        lines.map((line, at) =>
          isTopLine(lines, at, first, separator) ? [line] : splitLine(line, separator),
        ),
        (cell) => cell.trim(),
      )
  return { rows: rejoinMeanings(rows, separator), isTyped: true }
}
