import { DELIMITERS, parseBestCsv, parseCsv } from '../../files/csv.ts'
import { quote, type Report } from '../../files/report.ts'
import { filledCells, shareOf, toRows, type Row } from '../../files/table.ts'
import { findNamedHeader, namesIn } from '../table/header.ts'
import type { Table } from '../table/table.ts'
import { asks, headingText, isPhrase, isSentence, unbold } from '../wording.ts'
import { LIST_MARKER } from './plain-lists.ts'

const SAMPLE_LENGTH = 20_000
const SAMPLE_LINES = 50
/** Any run of symbols may separate, as Quizlet lets its users type their own. */
const SYMBOLS = /( ?)[^\p{L}\p{N}\p{M}\s'‘’"“”().?!¿¡…_*]{1,5}\1| {2}/gu
/** People mix these in one list. */
const USUAL_SEPARATOR = /\t| ?[–—=] ?| -|- |: /
const QUOTED_CELL = /(?<=^|[,;\t|])"(?:[^"]|"")*"/gm
const MARKDOWN_RULE = /^[ |:]*-{2,}[ :]*\|[ |:-]*$|^ *\|[ :]*-[ |:-]*$/
const CODE =
  /[{}]$|\(\)|\)[;:]$| = .*;$|==|^\S+@\w+\.\w+$|^https?:|^<\/?\w|^[\w.]+\(.*[ "'].*\)$|^(import|from|const|def) .*[=('"]/

const isDelimiter = (mark: string): boolean => DELIMITERS.some((delimiter) => delimiter === mark)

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

async function splitMarkdown(text: string): Promise<Table | undefined> {
  const lines = text.split('\n')
  const rule = lines
    .slice(0, SAMPLE_LINES)
    .findIndex((line) => line.length < 1000 && MARKDOWN_RULE.test(line))
  if (rule < 1) return undefined
  const grid = lines.map((line, at) =>
    at === rule
      ? []
      : line
          .trim()
          .replace(/^\||\|$/g, '')
          .split(/(?<!\\)\|/),
  )
  const rows = toRows(grid, (cell) => unbold(cell).replaceAll('\\|', '|').trim())
  return { rows, header: rows.some(({ number }) => number === rule) ? rule : 'none' }
}

/** A Markdown table, or CSV under a header whose names we know. */
export async function splitUnderHeader(text: string): Promise<Table | undefined> {
  const markdown = await splitMarkdown(text)
  if (markdown) return markdown
  const score = (rows: Row[]): number => {
    const header = findNamedHeader(rows)
    return header ? namesIn(header).length : 0
  }
  const rows = await parseBestCsv(text, score)
  if (!rows) return undefined
  const headerLine =
    text.slice(0, SAMPLE_LENGTH).split('\n')[(findNamedHeader(rows)?.number ?? 1) - 1] ?? ''
  return {
    rows: rejoinMeanings(rows, DELIMITERS.find((mark) => headerLine.includes(mark)) ?? '\t'),
  }
}

/** The marks that most lines hold, likeliest first: spaced ones, then the earliest. */
function findSeparators(lines: string[]): string[] {
  const coverage = (mark: string): number => shareOf(lines, (line) => line.includes(mark))
  if (coverage('\t') >= 0.5) return ['\t']
  const found = lines.slice(0, 5).flatMap((line) => line.match(SYMBOLS) ?? [])
  const marks = [...new Set(found.map((mark) => mark.replace(/^([,;])[,;]+$/, '$1')))]
  const best = Math.max(...marks.map(coverage))
  // Words have hyphens and slashes of their own.
  const isEnough = (mark: string): boolean => best >= (/^[-/]$/.test(mark) ? 0.9 : 0.5)
  const likeliest = marks.filter((mark) => coverage(mark) === best && isEnough(mark))
  if (likeliest.length === 0 && shareOf(lines, (line) => USUAL_SEPARATOR.test(line)) > 0.5)
    return [' - ']
  return likeliest
    .filter((mark) => !likeliest.some((other) => other !== mark && other.includes(mark)))
    .sort((a, b) => Number(b.startsWith(' ')) - Number(a.startsWith(' ')))
}

function splitLine(line: string, separator: string): string[] {
  if (headingText(line.trim()) && !line.trim().slice(0, -1).includes(separator)) return [line]
  const text = unbold(line)
  if (text.includes(separator)) return text.split(separator === '  ' ? / {2,}/ : separator, 100)
  const usual = USUAL_SEPARATOR.exec(text)
  return usual ? [text.slice(0, usual.index), text.slice(usual.index + usual[0].length)] : [text]
}

/** Punctuation splits prose and code too. In a list, what stands before it is short and varies. */
function isList(lines: string[], separator: string): boolean {
  if (separator === '\t') return true
  if (shareOf(lines, (line) => CODE.test(line)) >= 0.2) return false
  const split = lines.filter((line) => line.includes(separator))
  const isClause =
    /^[,;]$/.test(separator) &&
    shareOf(split, (line) => line.includes(`${separator} `) && !/[,;]\S/.test(line)) > 0.5
  if (!isClause && !/^([:/-]| {2})$/.test(separator)) return true
  const fronts = split.map((line) => line.split(separator, 1).join().trim())
  if (shareOf(fronts, asks) > 0.5) return true
  if (
    isClause &&
    shareOf(split, (line) => /^\p{Lu}[^,;]*[,;] (\p{Ll}|I )/u.test(line) && isSentence(line)) >= 0.5
  )
    return false
  const areTerms = shareOf(fronts, (front) => isPhrase(front, isClause ? 3 : 6)) >= 0.75
  return areTerms && new Set(fronts).size > Math.max(1, fronts.length / 2)
}

/** Quizlet can put all its cards on one line, with semicolons between them. */
function toLines(text: string): string[] {
  const cards = text
    .trim()
    .split(/;(?! )/, 10_000)
    .filter(Boolean)
  const isOneLine =
    !text.trim().includes('\n') && cards.length > 1 && cards.every((card) => /[,\t]| - /.test(card))
  return (isOneLine ? cards : text.split('\n')).map((line) =>
    line.replace(/^ +/, '').replace(LIST_MARKER, ''),
  )
}

/** Lines with no header that we know, which one separator splits. */
export async function splitAtSeparator(text: string, report: Report): Promise<Table | undefined> {
  const lines = toLines(text)
  const sample = lines
    .join('\n')
    .slice(0, SAMPLE_LENGTH)
    .replace(QUOTED_CELL, 'x')
    .split('\n')
    .map((line) =>
      unbold(line.slice(0, 500))
        .replace(/[\s,;]+$/, '')
        .trim(),
    )
    .filter((line) => /[^,;|]/.test(line) && !headingText(line)?.match(/^[^\t,;|–—=-]*$/))
    .slice(0, SAMPLE_LINES)
  const wanted = report.decisions['separator'] ?? ''
  const marks = findSeparators(sample).filter((mark) => isList(sample, mark))
  const [first, ...rest] = [
    ...new Set([
      ...marks,
      ...(wanted && wanted !== 'none' && text.includes(wanted) ? [wanted] : []),
    ]),
  ].map((value) => {
    const [front = '', ...back] = (sample.find((line) => line.includes(value)) ?? '').split(value)
    return { value, label: `${quote(front.trim())} and ${quote(back.join(value).trim())}` }
  })
  if (!first) return undefined
  if (sample.every((line) => isPhrase(line)))
    rest.push({ value: 'none', label: 'Nowhere: each line is one word' })
  const { value: separator } = report.choose('separator', 'Where does a line split?', [
    first,
    ...rest,
  ])
  if (separator === 'none') return undefined

  const plain = lines.map((line) => (line.includes(separator) ? unbold(line) : line))
  const rows = isDelimiter(separator)
    ? await parseCsv(plain.join('\n'), separator)
    : toRows(
        lines.map((line) => splitLine(line, separator)),
        (cell) => cell.trim(),
      )
  return { rows: rejoinMeanings(rows, separator), isTyped: true }
}
