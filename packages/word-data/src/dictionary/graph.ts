// A word graph (DAWG) lies in one Uint32Array. A node is the index of its header, which is followed
// by one child index for each letter that can come next, in alphabetical order. The root is at 0.
//
// Header bits: 0–25 the next letters, 26–28 the grade, 29 "a suggestable word is here or below".

export type Commonness = 'very-common' | 'common' | 'rare'

export const ALPHABET_SIZE = 26
export const FIRST_LETTER_CODE = 'a'.charCodeAt(0)
export const ROOT = 0
export const LETTER_BITS = (1 << ALPHABET_SIZE) - 1
/** The grade sits above one bit for each letter. */
export const GRADE_SHIFT = 26
export const LEADS_TO_SUGGESTABLE_BIT = 1 << 29

// A grade describes the word that ends at a node: two bits of commonness and one for "suggestable".
export const GRADE_BITS = 0b111
export const COMMONNESS_BITS = 0b011
export const SUGGESTABLE_BIT = 0b100
export const COMMONNESS_BY_CODE = [undefined, 'rare', 'common', 'very-common'] as const

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}
