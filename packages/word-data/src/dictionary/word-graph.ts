import type { DecodedDictionary } from './decode.ts'
import {
  ALPHABET_SIZE,
  COMMONNESS_BITS,
  COMMONNESS_BY_CODE,
  type Commonness,
  countBits,
  FIRST_LETTER_CODE,
  GRADE_SHIFT,
  LEADS_TO_SUGGESTABLE_BIT,
  LETTER_BITS,
  ROOT,
  SUGGESTABLE_BIT,
} from './graph.ts'

/** What `child` returns when no word continues that way. It is safe to pass back in. */
export const NO_NODE = -1

/**
 * Words can be looked up whole, in any case, or walked letter by letter from `root`. A node is a
 * plain number and a letter is 0 (a) to 25 (z); each step takes constant time and allocates nothing.
 */
export interface Dictionary {
  /** The number of words. */
  readonly size: number
  has(word: string): boolean
  /** Undefined for anything that is not a word. */
  commonness(word: string): Commonness | undefined
  /** Whether a game may offer the word itself: it is not rare, and it suits a classroom. */
  isSuggestable(word: string): boolean
  /** Every word, in lower case and alphabetical order. */
  words(): Generator<string>

  readonly root: number
  child(node: number, letter: number): number
  /** A mask in which bit `letter` is set for each letter that can come next. */
  nextLetters(node: number): number
  isWordAt(node: number): boolean
  commonnessAt(node: number): Commonness | undefined
  isSuggestableAt(node: number): boolean
  /** Whether a suggestable word ends at this node or below it. */
  leadsToSuggestable(node: number): boolean
}

const LOWER_CASE_BIT = 0x20

export function wrapGraph({ graph, wordCount }: DecodedDictionary): Dictionary {
  const headerAt = (node: number): number => graph[node] ?? 0
  const gradeAt = (node: number): number => headerAt(node) >>> GRADE_SHIFT
  const nextLetters = (node: number): number => headerAt(node) & LETTER_BITS
  const isWordAt = (node: number): boolean => (gradeAt(node) & COMMONNESS_BITS) !== 0
  const isSuggestableAt = (node: number): boolean => (gradeAt(node) & SUGGESTABLE_BIT) !== 0
  const commonnessAt = (node: number): Commonness | undefined =>
    COMMONNESS_BY_CODE[gradeAt(node) & COMMONNESS_BITS]

  function child(node: number, letter: number): number {
    const letters = nextLetters(node)
    const bit = 1 << letter
    if ((letters & bit) === 0) return NO_NODE
    return graph[node + 1 + countBits(letters & (bit - 1))] ?? NO_NODE
  }

  function find(word: string): number {
    let node = ROOT
    for (let index = 0; index < word.length && node !== NO_NODE; index++) {
      const letter = (word.charCodeAt(index) | LOWER_CASE_BIT) - FIRST_LETTER_CODE
      node = letter >= 0 && letter < ALPHABET_SIZE ? child(node, letter) : NO_NODE
    }
    return node
  }

  function* words(): Generator<string> {
    const pending = [{ node: ROOT, prefix: '' }]
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { node, prefix } = next
      if (isWordAt(node)) yield prefix
      for (let letter = ALPHABET_SIZE - 1; letter >= 0; letter--) {
        const below = child(node, letter)
        if (below === NO_NODE) continue
        pending.push({
          node: below,
          prefix: prefix + String.fromCharCode(FIRST_LETTER_CODE + letter),
        })
      }
    }
  }

  return {
    size: wordCount,
    has: (word) => isWordAt(find(word)),
    commonness: (word) => commonnessAt(find(word)),
    isSuggestable: (word) => isSuggestableAt(find(word)),
    words,
    root: ROOT,
    child,
    nextLetters,
    isWordAt,
    commonnessAt,
    isSuggestableAt,
    leadsToSuggestable: (node) => (headerAt(node) & LEADS_TO_SUGGESTABLE_BIT) !== 0,
  }
}
