import { unbold } from '../wording.ts'

export const LIST_MARKER = /^(?:\(?\d{1,3}[.)](?:[ \t]+|(?=\p{L}))|[-*–•◦▪·☐][ \t]+)/u
export const UNIT_NAME = /\b(week|unit|lesson|chapter|year|grade) \d+\b/i

export interface ListLine {
  number: number
  /** Without its number or bullet. */
  text: string
  /** It had a number or a bullet. */
  isListed: boolean
  followsGap: boolean
}

/** The filled lines of a list that has no columns. */
export function toListLines(text: string): ListLine[] {
  // A spreadsheet pads a lone column with separators, and may quote it.
  const lines = text.split('\n').map((line) =>
    line
      .trim()
      .replace(/^[,;]+|(?<![,;])[,;]+$/g, '')
      .replace(/^"([^"]*)"$/, '$1'),
  )
  return lines.flatMap((line, at) => {
    const item = line.replace(LIST_MARKER, '')
    const isListed = item !== line
    return item
      ? {
          number: at + 1,
          text: isListed ? unbold(item) : item,
          isListed,
          followsGap: !lines[at - 1],
        }
      : []
  })
}
