import { shareOf } from '../../files/table.ts'

const SAMPLE_LENGTH = 2000
/** A YAML list of records, or the top of an e-mail. */
const CERTAIN = /^ *- [a-z_]+: .+\n {2,}[a-z_]+:|^From: .*@/m
const SIGNS = [
  /^\[[\w .-]+\]$|^---$|^[a-z_]+:$/,
  /^[a-z]+(_[a-z]|[A-Z])\w* ?[:=]/,
  /^\w+ ?[:=] ?(true|false|null|localhost)$/,
  /^\w+ ?[:=] ?v?\d[\d.]*$/,
  /^\w+ ?[:=] ?(".*"|'.*'|\[.*\]|\.?\/\S+|\S+(:\/\/|[@_])\S+)$/,
]

/**
 * YAML, INI and assignments split as “term: meaning” does. One kind of sign proves nothing, since
 * “ten: 10” and “vrai: true” are entries.
 */
export function looksLikeSettings(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH)
  const lines = sample.split('\n').flatMap((line) => line.trim() || [])
  const signs = SIGNS.filter((sign) => lines.some((line) => sign.test(line)))
  const share = shareOf(lines, (line) => signs.some((sign) => sign.test(line)))
  return CERTAIN.test(sample) || (signs.length > 1 && share >= 0.4)
}
