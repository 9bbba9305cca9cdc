import { decodeText } from './decode-text.ts'
import { assertFileSize, LimitError, MAX_LINES, ReadError } from './file-limits.ts'
import { looksLikeJson, parseJson } from './json.ts'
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
    'This is an old or password-protected Office file. Save it as .xlsx or CSV.',
  '%PDF': 'A PDF cannot be read. Copy its text and paste that.',
  '{\\rtf': 'A rich text file cannot be read. Copy its text and paste that.',
}

/** Removes a Markdown code fence and Excel's `sep=` line, keeping the line numbers. */
function unwrap(text: string): string {
  const body = text.trimEnd()
  const fence = /^\s*```\w*(?=\n)/
  const unfenced = fence.test(body) ? body.replace(fence, '').replace(/```$/, '') : text
  return unfenced.replace(/^"?sep=."?(?=\n)/i, '')
}

function assertLineCount(text: string): void {
  if (text.split('\n', MAX_LINES + 1).length > MAX_LINES) {
    const limit = MAX_LINES.toLocaleString('en')
    throw new LimitError(`The file is longer than the limit of ${limit} lines.`)
  }
}

function openText(raw: string): Source {
  const text = unwrap(removeInvisible(raw))
  if (text.trim() === '') throw new ReadError('There is nothing to read: the file is empty.')
  if (looksLikeJson(text)) return { kind: 'json', value: parseJson(text) }
  assertLineCount(text)
  return { kind: 'text', text }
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
  if (!start.startsWith(ZIP_SIGNATURE)) return openText(decodeText(bytes, report))
  const { readWorkbook } = await import('./workbook.ts')
  return { kind: 'workbook', sheets: await readWorkbook(bytes) }
}
