import { replaceMatches } from './bulk-replace.ts'
import { pastLimit } from './file-limits.ts'

/** A cell holds 32,767 characters at most, which escaping can make several times longer. */
const MAX_TOKEN_LENGTH = 500_000
const KEPT_LENGTH = 32_767
const MAX_ROWS = 300_000
/** A text, a comment, a CDATA section, an instruction or a tag, closed or not. */
const TOKEN =
  /[^<]+|<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)|<(?:[^>"']+|"[^"]*"?|'[^']*'?)*>?/y
const ROW = /<(?:\w+:)?row[\s/>]/
const BLANK_ROW = /<(?:\w+:)?row(?:\s[^<>]*)?\/>/g

function shorten(token: string): string {
  if (token.startsWith('<!--')) return ''
  if (token.startsWith('<'))
    throw pastLimit('A tag in the workbook', MAX_TOKEN_LENGTH, 'characters')
  // What is left is still too long for any lesson or puzzle. The cut must not halve an entity.
  return (
    token
      .trim()
      .slice(0, KEPT_LENGTH)
      .replace(/&[^;&]*$/, '') || ' '
  )
}

function shortenTokens(xml: string): string {
  let shortened = ''
  let keptTo = 0
  TOKEN.lastIndex = 0
  for (let start = 0; TOKEN.test(xml); start = TOKEN.lastIndex) {
    if (TOKEN.lastIndex - start <= MAX_TOKEN_LENGTH) continue
    shortened += xml.slice(keptTo, start) + shorten(xml.slice(start, TOKEN.lastIndex))
    keptTo = TOKEN.lastIndex
  }
  return shortened + xml.slice(keptTo)
}

const hasTooManyRows = (xml: string): boolean => xml.split(ROW, MAX_ROWS + 2).length - 1 > MAX_ROWS

function dropSurplusRows(xml: string): string {
  if (!hasTooManyRows(xml)) return xml
  const filled = replaceMatches(xml, BLANK_ROW, () => '')
  if (hasTooManyRows(filled)) throw pastLimit('A sheet', MAX_ROWS, 'rows')
  return filled
}

/**
 * read-excel-file rescans the unfinished token and all rows for each chunk, so a huge token or
 * many blank rows can take minutes. This removes such padding, and refuses what it cannot remove.
 */
export function trimXml(xml: string): string {
  return dropSurplusRows(shortenTokens(xml))
}
