import { replaceMatches } from './bulk-replace.ts'
import { assertCellCount, MAX_CELLS } from './file-limits.ts'
import { LOOKS_LIKE_FORMULA, toRows, type Row } from './table.ts'

export const DELIMITERS = ['\t', ';', ',', '|'] as const

/** Enough text to hold a header and the notes above it. */
const SAMPLE_LENGTH = 32_768
const BYTE_ORDER_MARK = '\ufeff'

/**
 * Typed and pasted tables have spaces around quoted cells, and cells that merely begin with a
 * quotation mark. The parser would read such a cell as running to the end of the file.
 *
 * It is also slow to unescape quotation marks, so a cell that holds any is moved to `extracted`
 * and replaced by a placeholder: a quotation mark and its index.
 */
function repairQuotes(text: string, delimiter: string): { repaired: string; extracted: string[] } {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`
  const padding = delimiter === ' ' ? '' : ' *'
  const wellQuoted = `("[^"]*(?:""[^"]*)*")${padding}(?=${mark}|$)`
  const cell = new RegExp(`(?<=^|${mark})${padding}(?:${wellQuoted}|("[^${mark}\\n]*))`, 'gm')
  const extracted: string[] = []
  if (!text.includes('"')) return { repaired: text, extracted }
  const repaired = replaceMatches(text, cell, ([, quoted, stray = '']) => {
    if (quoted && quoted.indexOf('"', 1) === quoted.length - 1) return quoted
    const content = quoted ? quoted.slice(1, -1).split('""').join('"') : stray
    return `"""${extracted.push(content) - 1}"`
  })
  return { repaired, extracted }
}

export async function parseCsv(text: string, delimiter: string): Promise<Row[]> {
  assertCellCount(text.split(delimiter, MAX_CELLS + 1).length)
  const { default: Papa } = await import('papaparse')
  const { repaired, extracted } = repairQuotes(text, delimiter)
  const { data } = Papa.parse<string[]>(repaired, { delimiter, newline: '\n' })
  const restore = (cell: string): string =>
    cell.startsWith('"') ? (extracted[Number(cell.slice(1))] ?? cell) : cell
  return toRows(data, (cell) => restore(cell).trim())
}

/** Parses with the delimiter whose first rows `score` best; undefined when all score 0. */
export async function parseBestCsv(
  text: string,
  score: (rows: Row[]) => number,
): Promise<Row[] | undefined> {
  const sample = text.slice(0, SAMPLE_LENGTH)
  const scores = await Promise.all(
    DELIMITERS.map(async (delimiter) => score(await parseCsv(sample, delimiter))),
  )
  const best = Math.max(...scores)
  const delimiter = DELIMITERS[scores.indexOf(best)]
  return best > 0 && delimiter ? parseCsv(text, delimiter) : undefined
}

/** CSV that Excel opens as UTF-8, and in which a cell such as `=1+1` stays text. */
export async function writeCsv(rows: (string | number)[][]): Promise<string> {
  const { default: Papa } = await import('papaparse')
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: LOOKS_LIKE_FORMULA })}\r\n`
}
