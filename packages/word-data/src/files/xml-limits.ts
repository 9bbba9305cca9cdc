import { pastLimit } from './file-limits.ts'

/** A cell holds 32,767 characters at most, which escaping can make several times longer. */
const MAX_TOKEN_LENGTH = 500_000
/** Blank ones count. */
const MAX_ROWS = 300_000
/** A text, a comment, a CDATA section, an instruction or a tag, closed or not. */
const TOKEN =
  /[^<]+|<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)|<(?:[^>"']+|"[^"]*"?|'[^']*'?)*>?/y
const ROW = /<(?:\w+:)?row[\s/>]/

/**
 * The workbook parser halves its chunks whenever one is slow, and with each chunk goes over the
 * unfinished token and all the rows again. Past these limits it can take minutes.
 */
export function assertQuickToParse(xml: string): void {
  TOKEN.lastIndex = 0
  for (let start = 0; TOKEN.test(xml); start = TOKEN.lastIndex) {
    if (TOKEN.lastIndex - start > MAX_TOKEN_LENGTH) {
      throw pastLimit('A text in the workbook', MAX_TOKEN_LENGTH, 'characters')
    }
  }
  const rows = xml.split(ROW, MAX_ROWS + 2).length - 1
  if (rows > MAX_ROWS) throw pastLimit('A sheet', MAX_ROWS, 'rows')
}
