import { ReadError } from './file-limits.ts'
import { quote, type Report } from './report.ts'

const SAMPLE_BYTES = 16_384
const REPLACEMENT = '\ufffd'

/** What Excel writes for “CSV” where Windows is not set to a western language. */
const OTHER_CODE_PAGES = {
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  macintosh: 'Mac Roman',
}

/** Western text has neither four accented letters in a row nor a symbol inside a word. */
const NOT_WESTERN = /[\u00a1-\u00ff]{4}|[a-z][¡-¬¯-³µ¶¸-¿ŽƒˆŠŒ][a-z]|ƒ.ƒ|[Ðð]\w/

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding)
  // Without `stream`, Node 20 decodes Windows-1252 as Latin-1, which has no € or curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

function detectUtf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  // With no byte-order mark, spaces and separators still leave zeros on one side only.
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const zerosAt = (side: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === side).length
  const [even, odd] = [zerosAt(0), zerosAt(1)]
  if (Math.abs(even - odd) < sample.length / 16) return undefined
  return odd > even ? 'utf-16le' : 'utf-16be'
}

function assertNotBinary(bytes: Uint8Array): void {
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const controls = sample.filter((byte) => byte > 0 && byte < 0x09).length
  if (controls > 2 && controls > sample.length / 100) {
    throw new ReadError('This is not a text file or a spreadsheet. Use CSV, .xlsx or plain text.')
  }
}

function decodeCodePage(bytes: Uint8Array, report: Report): string {
  const western = decodeAs('windows-1252', bytes)
  const oddAt = western.search(NOT_WESTERN)
  if (oddAt < 0) return western
  const start = Math.max(western.lastIndexOf('\n', oddAt), western.lastIndexOf(' ', oddAt)) + 1
  const sample = bytes.subarray(start, start + 24)
  const option = (value: string, name: string): { value: string; label: string } => ({
    value,
    label: `${name}: ${quote(decodeAs(value, sample))}`,
  })
  const { value } = report.choose('encoding', 'The file is not Unicode. Which reads correctly?', [
    option('windows-1252', 'Western'),
    ...Object.entries(OTHER_CODE_PAGES).map(([encoding, name]) => option(encoding, name)),
  ])
  return decodeAs(value, bytes)
}

/** Reads UTF-8, UTF-16 or Windows-1252, and asks when the bytes suggest another code page. */
export function decodeText(bytes: Uint8Array, report: Report): string {
  const utf16 = detectUtf16(bytes)
  if (utf16) return decodeAs(utf16, bytes)
  assertNotBinary(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    const sample = decodeAs('utf-8', bytes.subarray(0, SAMPLE_BYTES)).match(/\P{ASCII}/gu) ?? []
    const damaged = sample.filter((character) => character === REPLACEMENT).length
    if (damaged * 3 >= sample.length) return decodeCodePage(bytes, report)
    report.warnings.push(`Some characters in the file are damaged, and show as ${REPLACEMENT}.`)
    return decodeAs('utf-8', bytes)
  }
}
