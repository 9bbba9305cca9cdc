import { replaceMatches } from './bulk-replace.ts'
import { countParts } from './count-parts.ts'
import { assertCellCount, MAX_CELLS } from './file-limits.ts'
import { LOOKS_LIKE_FORMULA, toRows, type Row } from './table.ts'

export const DELIMITERS = ['\t', ';', ',', '|'] as const

/** Enough text to hold a header and the notes above it. */
const SAMPLE_LENGTH = 32_768
const BYTE_ORDER_MARK = '\ufeff'

/**
 * Typed and pasted tables have spaces around quoted cells, and cells that merely begin with a
 * quotation mark. Left alone, one of those would swallow the rest of the file.
 *
 * The parser is slow to unescape quotation marks, so a cell that holds any is set aside. It reads
 * as a quotation mark and its place in `setAside`; no other cell can then begin with that mark.
 */
function mendQuotes(text: string, delimiter: string): { mended: string; setAside: string[] } {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`
  const padding = delimiter === ' ' ? '' : ' *'
  const wellQuoted = `("[^"]*(?:""[^"]*)*")${padding}(?=${mark}|$)`
  const cell = new RegExp(`(?<=^|${mark})${padding}(?:${wellQuoted}|("[^${mark}\\n]*))`, 'gm')
  const setAside: string[] = []
  if (!text.includes('"')) return { mended: text, setAside }
  const mended = replaceMatches(text, cell, ([, quoted, stray = '']) => {
    if (quoted && quoted.indexOf('"', 1) === quoted.length - 1) return quoted
    const content = quoted ? quoted.slice(1, -1).split('""').join('"') : stray
    return `"""${setAside.push(content) - 1}"`
  })
  return { mended, setAside }
}

export async function parseCsv(text: string, delimiter: string): Promise<Row[]> {
  assertCellCount(countParts(text, delimiter, MAX_CELLS + 1))
  const { default: Papa } = await import('papaparse')
  const { mended, setAside } = mendQuotes(text, delimiter)
  const { data } = Papa.parse<string[]>(mended, { delimiter, newline: '\n' })
  const restore = (cell: string): string =>
    cell.startsWith('"') ? (setAside[Number(cell.slice(1))] ?? cell) : cell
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
