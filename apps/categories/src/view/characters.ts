import type { Puzzle } from '@lexicade/word-data/puzzle'

function capitalsFrom(first: number, last: number): string {
  const all = Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at))
  return all.filter((character) => character === character.toUpperCase()).join('')
}

/** Enough for every shipped puzzle. These outlines download with the scene. */
export const PLAIN_CHARACTERS = `${capitalsFrom(0x20, 0x5a)}_’“”`

/** The rest of Latin-1 and Latin Extended-A, which downloads when a puzzle needs it. */
export const ACCENTED_CHARACTERS = `${capitalsFrom(0xa1, 0x17f)}[]~‘–—…€`

/** As in pH, NaCl, 5 µm, 10mg and 2πr, where a capital would be a different symbol. */
const CASE_MATTERS = /\p{Ll}\p{Lu}|\d\p{Ll}|\p{Ll}\d|[\p{sc=Greek}µ]/u

/** The chemical elements with two letters: Co is cobalt, but CO is carbon monoxide. */
const ELEMENT =
  /^(?:A[cglmrstu]|B[aehikr]|C[adeflmnorsu]|D[bsy]|E[rsu]|F[elmr]|G[ade]|H[efgos]|I[nr]|Kr|L[airuv]|M[cdgnot]|N[abdehiop]|O[gs]|P[abdmortu]|R[abefghnu]|S[bcegimnr]|T[abcehilms]|Xe|Yb|Z[nr])$/

const capitalise = (text: string): string =>
  text.replace(/\S+/g, (word) => (CASE_MATTERS.test(word) ? word : word.toUpperCase()))

/** Blocks show capitals, normalised so that an accented letter is one character. */
export function asLettering(text: string): string {
  // An element keeps its case only as a whole tile, or in a bar's list, so “In” in a title does not.
  return text
    .split(', ')
    .map((item) => (ELEMENT.test(item) ? item : capitalise(item)))
    .join(', ')
    .normalize()
}

/** All that a puzzle's blocks will show. */
export function letteringIn({ groups }: Puzzle): string {
  return asLettering(groups.flatMap(({ title, words }) => [title, ...words]).join(' '))
}
