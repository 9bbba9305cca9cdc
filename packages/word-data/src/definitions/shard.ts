export const PARTS_OF_SPEECH = {
  n: 'noun',
  v: 'verb',
  a: 'adjective',
  r: 'adverb',
  p: 'pronoun',
  s: 'preposition',
  c: 'conjunction',
  d: 'determiner',
  i: 'interjection',
} as const

export type PartCode = keyof typeof PARTS_OF_SPEECH

/**
 * Each word has a list of senses, joined by `|`. A sense is a part-of-speech code and then either
 * `:` and its text, or `>` and the base word that holds the text: `"saw": "v>see|n:a hand tool"`.
 */
export type Shard = Record<string, string>

export const SENSE_SEPARATOR = '|'
export const TEXT_MARK = ':'
export const BASE_MARK = '>'

/** Names the shards that exist, each by the first word that it could hold. */
export const INDEX_FILE = 'index.json'

export function shardFile(start: string): string {
  // The prefix keeps clear of names that Windows reserves, such as "con" and "aux".
  return `from-${start}.json`
}
