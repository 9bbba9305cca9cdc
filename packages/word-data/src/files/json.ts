import { replaceMatches } from './bulk-replace.ts'
import { MAX_JSON_NAMES, MAX_JSON_VALUES, pastLimit, ReadError } from './file-limits.ts'
import { tidyText } from './tidy-text.ts'

const STRING = String.raw`("[^"\\]*(?:\\.[^"\\]*)*"?)`
const STRING_OR_COMMENT = new RegExp(String.raw`${STRING}|//.*|/\*[^]*?(?:\*/|$)`, 'g')
/** A string with any colon after it, or a `,`, `[` or `{` with any closing bracket after it. */
const TOKEN = new RegExp(String.raw`${STRING}(\s*:)?|[,[{](\s*[\]}])?`, 'g')

export function looksLikeJson(text: string): boolean {
  const start = text.slice(0, 2000).replace(STRING_OR_COMMENT, '$1')
  return /^\s*(?:\{\s*(?:["'“}]|\w+\s*:|$)|\[\s*(?:["{[\]\d]|$))/.test(start)
}

/**
 * Removes comments and trailing commas. It also limits values and distinct field names, as those
 * are what make `JSON.parse` slow.
 */
function toStrictJson(text: string): string {
  const uncommented = replaceMatches(text, STRING_OR_COMMENT, ([, string = '']) => string)
  const names = new Set<string>()
  let values = 1
  return replaceMatches(uncommented, TOKEN, ([token, string, colon, closing]) => {
    if (closing) return token.startsWith(',') ? closing : token
    if (!string && ++values > MAX_JSON_VALUES) {
      throw pastLimit('The JSON', MAX_JSON_VALUES, 'values')
    }
    if (string && colon && names.add(string).size > MAX_JSON_NAMES) {
      throw pastLimit('The JSON', MAX_JSON_NAMES, 'different field names')
    }
    return token
  })
}

/** Parses JSON as people edit it: comments and a comma after the last item are fine. */
export function parseJson(text: string): unknown {
  const strict = toStrictJson(text)
  try {
    return JSON.parse(strict)
  } catch (cause) {
    const detail = cause instanceof SyntaxError ? ` (${cause.message.replace(/\s+/g, ' ')})` : ''
    throw new ReadError(`The JSON is damaged or cut short${detail}.`, { cause })
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The first of `names` that the object has, in any letter case. */
export function field(value: unknown, ...names: string[]): unknown {
  if (!isRecord(value)) return undefined
  const keys = Object.keys(value)
  for (const name of names) {
    const key = keys.find((candidate) => candidate.toLowerCase() === name)
    if (key !== undefined) return value[key]
  }
  return undefined
}

/** A string, number or boolean as tidy text; anything else is empty. */
export function asText(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? tidyText(String(value)) : ''
}

export function asList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value
  return value === undefined || value === null ? [] : [value]
}
