import { strToU8, Unzip, UnzipInflate, zipSync, type Zippable } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import {
  assertCellCount,
  LimitError,
  MAX_WORKBOOK_BYTES,
  megabytes,
  ReadError,
} from './file-limits.ts'
import { toRows, type Sheet } from './table.ts'
import { tidyText } from './tidy-text.ts'
import { trimXml } from './trim-xml.ts'

/** Deflate expands about a thousandfold at most, so one chunk cannot overshoot the cap by much. */
const CHUNK_BYTES = 2048
const LAST_EXCEL_ROW = 1_048_576
/** Excel shows 15 digits, which hides binary noise such as 0.30000000000000004. */
const EXCEL_DIGITS = 15
const ROW_OR_CELL = /<(?:\w+:)?(?:row|c)\s[^<>]*>/g
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)["']/
/** Other parts are never parsed, and may hold long runs of base64. */
const PARSED_PART = /^xl\/(?:worksheets\/|_rels\/)?[^/]+$/

/** Counts the bytes that really come out, as the sizes that an archive declares can be false. */
function unpackXml(archive: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>()
  let unpacked = 0
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return
    const decoder = new TextDecoder()
    let xml = ''
    part.ondata = (error, chunk, isLast): void => {
      if (error) throw error
      unpacked += chunk.length
      if (unpacked > MAX_WORKBOOK_BYTES) {
        const limit = megabytes(MAX_WORKBOOK_BYTES)
        throw new LimitError(`The workbook unpacks to more than the limit of ${limit}.`)
      }
      xml += decoder.decode(chunk, { stream: !isLast })
      if (isLast) parts.set(part.name, xml)
    }
    part.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < archive.length; at += CHUNK_BYTES) {
    unzip.push(archive.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= archive.length)
  }
  return parts
}

/** The size of the grid that parsing would fill: one cell far from A1 makes it enormous. */
function gridSize(xml: string): number {
  let rows = 0
  let columns = 0
  for (const [tag] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = '', digits = '0'] = ADDRESS.exec(tag) ?? []
    if (Number(digits) > LAST_EXCEL_ROW) return Infinity
    if (!letters || tag.endsWith('/>')) continue
    const column = Array.from(letters).reduce(
      (total, letter) => total * 26 + parseInt(letter, 36) - 9,
      0,
    )
    rows = Math.max(rows, Number(digits))
    columns = Math.max(columns, column)
  }
  return rows * columns
}

/** Refuses an archive that is not a workbook or is past a limit, and returns the parts to parse. */
function prepareParts(parts: Map<string, string>): Zippable {
  if (!parts.has('xl/workbook.xml')) {
    throw new ReadError('This is not a whole Excel workbook. Save it as .xlsx or CSV, or paste it.')
  }
  const prepared: Zippable = {}
  let cells = 0
  for (const [name, xml] of parts) {
    const trimmed = PARSED_PART.test(name) ? trimXml(xml) : xml
    prepared[name] = strToU8(trimmed)
    cells += gridSize(trimmed)
  }
  assertCellCount(cells)
  return prepared
}

function numberText(value: number): string {
  const plain = String(value)
  return plain.length <= EXCEL_DIGITS ? plain : String(Number(value.toPrecision(EXCEL_DIGITS)))
}

function cellText(cell: unknown): string {
  if (typeof cell === 'string') return tidyText(cell)
  if (typeof cell === 'number') return numberText(cell)
  if (typeof cell === 'boolean') return cell ? 'True' : 'False'
  if (!(cell instanceof Date) || Number.isNaN(cell.getTime())) return ''
  const [date = '', time = ''] = cell.toISOString().split('T')
  // A time of day is stored as a moment on Excel's day zero.
  return cell.getUTCFullYear() < 1900 ? time.slice(0, 'hh:mm'.length) : date
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = prepareParts(unpackXml(bytes))
    // Given compressed parts, the library starts blob workers, which a strict CSP forbids.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer)
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: toRows(data, cellText) }))
  } catch (cause) {
    if (cause instanceof ReadError) throw cause
    throw new ReadError('The workbook is damaged or cut short. Save it again, or as CSV.', {
      cause,
    })
  }
}
