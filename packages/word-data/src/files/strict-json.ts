import { MAX_JSON_NAMES, MAX_JSON_VALUES, pastLimit } from './file-limits.ts'

const BLANKS = ' \t\n\r'

/** Just past the string that opens at `start`. */
function endOfString(text: string, start: number): number {
  let at = start + 1
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1
  return at + 1
}

/** Just past the comment that opens at `start`; `start` itself when none does. */
function endOfComment(text: string, start: number): number {
  if (text[start] !== '/') return start
  const isBlock = text[start + 1] === '*'
  if (!isBlock && text[start + 1] !== '/') return start
  const end = text.indexOf(isBlock ? '*/' : '\n', start + 2)
  if (end < 0) return text.length
  return isBlock ? end + 2 : end
}

/** The first character from `start` on that is neither blank nor in a comment. */
function nextToken(text: string, start: number): string {
  let at = start
  while (at < text.length) {
    const end = BLANKS.includes(text.charAt(at)) ? at + 1 : endOfComment(text, at)
    if (end === at) break
    at = end
  }
  return text.charAt(at)
}

/**
 * Removes comments and trailing commas. It also limits values and distinct field names, as those
 * are what make `JSON.parse` slow.
 */
export function toStrictJson(text: string): string {
  const kept: string[] = []
  const names = new Set<string>()
  let keptTo = 0
  let values = 1
  let lastString = 0
  for (let at = 0; at < text.length; at++) {
    const char = text[at]
    let dropTo = at
    if (char === '"') {
      lastString = at
      at = endOfString(text, at) - 1
      continue
    } else if (char === ':') {
      names.add(text.slice(lastString, endOfString(text, lastString)))
      lastString = text.length
      if (names.size > MAX_JSON_NAMES)
        throw pastLimit('The JSON', MAX_JSON_NAMES, 'different field names')
    } else if (char === '/') {
      dropTo = endOfComment(text, at)
    } else if (char === ',' || char === '[' || char === '{') {
      const next = nextToken(text, at + 1)
      if (next !== ']' && next !== '}') values++
      else if (char === ',') dropTo = at + 1
      if (values > MAX_JSON_VALUES) throw pastLimit('The JSON', MAX_JSON_VALUES, 'values')
    }
    if (dropTo === at) continue
    if (at > keptTo) kept.push(text.slice(keptTo, at))
    keptTo = dropTo
    at = dropTo - 1
  }
  return kept.join('') + text.slice(keptTo)
}
