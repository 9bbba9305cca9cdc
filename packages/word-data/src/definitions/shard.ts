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

export function isPartCode(code: string): code is PartCode {
  return Object.hasOwn(PARTS_OF_SPEECH, code)
}

// A shard is a JSON object from each word to its senses, joined by "|". A sense is a part-of-speech
// code, then ">base" if the word is a form of another, then ":text" unless the base holds the text:
//
//   "saw": "v>see|n:a hand tool"
export const SENSE_SEPARATOR = '|'
export const TEXT_MARK = ':'
export const BASE_MARK = '>'

export const MAX_SENSES = 3

/** Names the shards that exist, each by the first word that it could hold. */
export const INDEX_FILE = 'index.json'

export function shardFile(start: string): string {
  // The prefix keeps clear of names that Windows reserves, such as "con" and "aux".
  return `from-${start}.json`
}
