import { parse, printParseErrorCode, stripComments, type ParseError } from 'jsonc-parser'
import { ReadError } from './file-limits.ts'
import { tidyText } from './tidy-text.ts'

const SAMPLE_LENGTH = 2000

export function looksLikeJson(text: string): boolean {
  const start = stripComments(text.slice(0, SAMPLE_LENGTH))
  return /^\s*(?:\{\s*(?:["'“}]|\w+\s*:|$)|\[\s*(?:["{[\]\d]|$))/.test(start)
}

/** Parses JSON as people edit it: comments and a comma after the last item are fine. */
export function parseJson(text: string): unknown {
  const errors: ParseError[] = []
  let value: unknown
  try {
    value = parse(text, errors, { allowTrailingComma: true })
  } catch (cause) {
    throw new ReadError('The JSON is nested too deeply. Export it again.', { cause })
  }
  const [first] = errors
  if (!first) return value
  const line = text.slice(0, first.offset).split('\n').length
  const fault = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  throw new ReadError(
    `The JSON is damaged or cut short (line ${line}: ${fault}). Mend it, or export it again.`,
  )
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
