import type { Span } from './find-codes.ts'
import { tidyName } from './tidy-name.ts'

/** Empty for a code that came alone, and `undefined` where it could be either of two names. */
export type Name = string | undefined

const CELL_SEPARATOR = /[,;|]/
const hasLetter = (text: string): boolean => /\p{L}/u.test(text)
const endsWithColon = (text = ''): boolean => text.trimEnd().endsWith(':')

/** Joins the text on both sides, as in "7B, CODE, Ana". A bare number is the last resort. */
function bothSides(before: string, after: string): string {
  return [before, after].filter(hasLetter).join(' ') || before || after
}

/** Splits at commas, as in "CODE Ana, Ben CODE", if that gives each code at most one name. */
function namesByCell(gaps: readonly string[]): string[] | undefined {
  const cells = gaps.slice(1, -1).map((gap) => gap.split(CELL_SEPARATOR).map(tidyName))
  if (cells.some(({ length }) => length !== 2)) return undefined
  const before = [tidyName(gaps[0] ?? ''), ...cells.map(([, name = '']) => name)]
  const after = [...cells.map(([name = '']) => name), tidyName(gaps.at(-1) ?? '')]
  if (before.some((name, at) => name && after[at])) return undefined
  return before.map((name, at) => name || (after[at] ?? ''))
}

/** The name for each code in a line, which may stand before the code or after it. */
export function namesInLine(text: string, codes: readonly Span[]): Name[] {
  if (codes.length === 0) return []
  const gaps = [0, ...codes.map(({ end }) => end)].map((from, at) =>
    text.slice(from, codes[at]?.start),
  )
  const [first = '', ...rest] = gaps.map(tidyName)
  const last = rest.at(-1) ?? ''
  if (codes.length === 1) return [bothSides(first, last)]

  const byCell = namesByCell(gaps)
  if (byCell) return byCell
  const isHeading = endsWithColon(gaps[0]) && !endsWithColon(gaps[1])
  const startsWithName = first !== '' && !isHeading
  if (startsWithName && !last) return [first, ...rest.slice(0, -1)]
  if (last && !startsWithName) return rest
  return codes.map(() => (rest.some(Boolean) ? undefined : ''))
}
