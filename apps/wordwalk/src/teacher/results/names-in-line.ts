import type { Span } from './find-codes.ts'
import { tidyName } from './tidy-name.ts'

/** Empty for a code that came alone, and `undefined` where it could be either of two names. */
export type Name = string | undefined

const CELL_BORDER = /[,;|]/
const hasLetter = (text: string): boolean => /\p{L}/u.test(text)
const endsWithColon = (text = ''): boolean => text.trimEnd().endsWith(':')

/** Both sides are kept, as in "7B, CODE, Ana". A list number is a name only where there is no other. */
function bothSides(before: string, after: string): string {
  return [before, after].filter(hasLetter).join(' ') || before || after
}

/** "CODE Ana, Ben CODE": where commas give each code one name at most, they settle the matter. */
function namesByCell(gaps: readonly string[]): string[] | undefined {
  const cells = gaps.slice(1, -1).map((gap) => gap.split(CELL_BORDER).map(tidyName))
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
