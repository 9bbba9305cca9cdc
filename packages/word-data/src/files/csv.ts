import { assertCellCount, MAX_CELLS } from './file-limits.ts'
import { loadLibrary } from './load-library.ts'
import { LOOKS_LIKE_FORMULA, toRows, type Row } from './table.ts'

export const DELIMITERS = ['\t', ';', ',', '|'] as const

/** Enough text to hold a header and the notes above it. */
const SAMPLE_LENGTH = 32_768
/** In one cell. A pattern that could repeat without end would overflow the stack. */
const MAX_QUOTES = 32_767
const BYTE_ORDER_MARK = '\ufeff'

/**
 * Typed and pasted tables have spaces around quoted cells, and cells that merely begin with a
 * quotation mark. The parser would read such a cell as running to the end of the file.
 */
function repairQuotes(text: string, delimiter: string): string {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`
  const padding = delimiter === ' ' ? '' : ' *'
  const wellQuoted = `("[^"]*(?:""[^"]*){0,${MAX_QUOTES}}")${padding}(?=${mark}|$)`
  const cell = new RegExp(`(?<=^|${mark})${padding}(?:${wellQuoted}|("[^${mark}\\n]*))`, 'gm')
  return text.replace(
    cell,
    (_cell, quoted: string | undefined, stray: string) =>
      quoted ?? `"${stray.replaceAll('"', '""')}"`,
  )
}

export async function parseCsv(text: string, delimiter: string): Promise<Row[]> {
  assertCellCount(text.split(delimiter, MAX_CELLS + 1).length)
  const { default: Papa } = await loadLibrary(import('papaparse'))
  const { data } = Papa.parse<string[]>(repairQuotes(text, delimiter), { delimiter, newline: '\n' })
  return toRows(data, (cell) => cell.trim())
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
  const { default: Papa } = await loadLibrary(import('papaparse'))
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { escapeFormulae: LOOKS_LIKE_FORMULA })}\r\n`
}
