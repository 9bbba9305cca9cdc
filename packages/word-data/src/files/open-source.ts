import {
  assertFileSize,
  MAX_LINES,
  MAX_TEXT_LENGTH,
  pastLimit,
  pastSize,
  ReadError,
} from './file-limits.ts'
import { looksLikeJson, parseJson } from './json.ts'
import { loadLibrary } from './load-library.ts'
import type { Report } from './report.ts'
import type { Sheet } from './table.ts'
import { removeInvisible } from './tidy-text.ts'

/** The bytes of a file, or pasted text. */
export type Input = Uint8Array | ArrayBuffer | string

/** A Word file arrives as text or, if it is mainly a table, as a workbook of one sheet. */
export type Source =
  | { kind: 'workbook'; sheets: Sheet[] }
  | { kind: 'json'; value: unknown }
  /** Elements are fields, and a list when repeated. Attributes are `@name`, beside `#text`. */
  | { kind: 'xml'; value: unknown }
  | { kind: 'text'; text: string }

const ZIP_SIGNATURE = 'PK\u0003\u0004'
const UNREADABLE_SIGNATURES = {
  '\u00d0\u00cf\u0011\u00e0':
    'This is an old or password-protected Office file. Save it as .xlsx or .docx, with no password.',
  '%PDF': 'A PDF cannot be read. Copy its text and paste that.',
  '{\\rtf': 'A rich text file cannot be read. Copy its text and paste that.',
}

const SAMPLE_LENGTH = 16_384
// oxlint-disable-next-line no-control-regex -- no text has more than a few of these
const CONTROLS = /[\u0001-\u0008]/g
const XML_START = /^\s*<(?:\?xml\s|quiz[\s>])/
const HTML_START = /^\s*<(?:!doctype html|html[\s>])/i

/** Removes a Markdown code fence and Excel's `sep=` line, keeping the line numbers. */
function unwrap(text: string): string {
  const body = text.trimEnd()
  const fence = /^\s*```\w*(?=\n)/
  const unfenced = fence.test(body) ? body.replace(fence, '').replace(/```$/, '') : text
  return unfenced.replace(/^"?sep=."?(?=\n)/i, '')
}

function assertReadable(raw: string): void {
  const sample = raw.slice(0, SAMPLE_LENGTH)
  if ((sample.match(CONTROLS)?.length ?? 0) > Math.max(2, sample.length / 100)) {
    throw new ReadError(
      'This is not a text file or a spreadsheet. Use CSV, .xlsx, .docx or plain text.',
    )
  }
  if (HTML_START.test(sample)) {
    throw new ReadError(
      'This is a web page. Open it in a browser, copy what you need, and paste that.',
    )
  }
}

function asTextSource(text: string): Source {
  if (text.length > MAX_TEXT_LENGTH) throw pastSize('The text is', MAX_TEXT_LENGTH)
  if (text.trim() === '') throw new ReadError('There is nothing to read: the file is empty.')
  if (text.split('\n', MAX_LINES + 1).length > MAX_LINES)
    throw pastLimit('The file', MAX_LINES, 'lines')
  return { kind: 'text', text }
}

async function openText(raw: string): Promise<Source> {
  assertReadable(raw)
  const text = unwrap(removeInvisible(raw))
  if (looksLikeJson(text)) return { kind: 'json', value: parseJson(text) }
  if (!XML_START.test(text)) return asTextSource(text)
  const { parseXml } = await loadLibrary(import('./xml.ts'))
  return { kind: 'xml', value: parseXml(text) }
}

/** Tells the kind of file from its content, since names and extensions often mislead. */
export async function openSource(input: Input, report: Report): Promise<Source> {
  if (typeof input === 'string') {
    assertFileSize(input.length)
    assertFileSize(new TextEncoder().encode(input).length)
    return openText(input)
  }
  assertFileSize(input.byteLength)
  const bytes = new Uint8Array(input)
  const start = String.fromCharCode(...bytes.subarray(0, 8))
  for (const [signature, advice] of Object.entries(UNREADABLE_SIGNATURES)) {
    if (start.startsWith(signature)) throw new ReadError(advice)
  }
  if (start.startsWith(ZIP_SIGNATURE)) {
    const { openArchive } = await loadLibrary(import('./open-archive.ts'))
    const content = await openArchive(bytes, report)
    if (typeof content === 'string') return asTextSource(removeInvisible(content))
    return { kind: 'workbook', sheets: content }
  }
  const { decodeText } = await loadLibrary(import('./decode-text.ts'))
  return openText(decodeText(bytes, report))
}
