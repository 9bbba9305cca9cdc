import { chardet } from 'jschardet'
import { quote, type Option, type Report } from './report.ts'

/** The encodings to detect: jschardet's name for each, and `TextDecoder`'s. */
const DETECTED: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp874: 'windows-874',
  cp932: 'shift_jis',
  gb18030: 'gbk',
  big5hkscs: 'big5',
  cp949: 'euc-kr',
}

/** The menu. The last five are not detected, as short western lists get mistaken for them. */
const NAMES: Record<string, string> = {
  'utf-8': 'Unicode',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16, big-endian',
  'windows-1252': 'Western',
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
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'iso-8859-2': 'Latin-2',
  macintosh: 'Mac Roman',
}

const SAMPLE_BYTES = 32
const DAMAGED = '\ufffd'

function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding)
  // Without `stream`, Node 20 decodes Windows-1252 as Latin-1, which has no € or curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

/** A UTF-8 file may hold the replacement character itself, as the bytes EF BF BD. */
function isDamaged(text: string, bytes: Uint8Array): boolean {
  const isWritten = (byte: number, at: number): boolean => byte === 0xef && bytes[at + 2] === 0xbd
  return text.includes(DAMAGED) && !bytes.some(isWritten)
}

/** Each encoding, labelled with how it reads the first word that is not ASCII. */
function menuOf(bytes: Uint8Array, first: string): [Option, ...Option[]] {
  const oddAt = bytes.findIndex((byte) => byte > 0x7f)
  const start = bytes.subarray(0, Math.max(oddAt, 0)).findLastIndex((byte) => byte < 0x41) + 1
  const sample = bytes.subarray(start, start + SAMPLE_BYTES)
  const option = (value: string): Option => ({
    value,
    label: `${NAMES[value]}: ${quote(decode(sample, value))}`,
  })
  const others = Object.keys(NAMES).filter((value) => value !== first)
  return [option(first), ...others.map(option)]
}

/** The text of a file. The encoding can be chosen, and is asked about unless it is sound Unicode. */
export function decodeText(bytes: Uint8Array, report: Report): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(DETECTED),
    compatNames: false,
    maxBytes: bytes.length + 1,
  })
  const detected = DETECTED[encoding ?? 'utf-8'] ?? 'utf-8'
  const text = decode(bytes, detected)
  const isPlain = detected.startsWith('utf') && !isDamaged(text, bytes)
  if (isPlain && !report.decisions['encoding']) return text
  const { value } = report.choose(
    'encoding',
    'Which of these reads correctly?',
    menuOf(bytes, detected),
  )
  const chosen = decode(bytes, value)
  if (isDamaged(chosen, bytes)) {
    report.warnings.push(`Some characters in the file are damaged, and show as ${DAMAGED}.`)
  }
  return chosen
}
