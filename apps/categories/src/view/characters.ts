function capitalsFrom(first: number, last: number): string {
  const all = Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at))
  return all.filter((character) => character === character.toUpperCase()).join('')
}

/** Enough for every shipped puzzle. These outlines download with the game. */
export const PLAIN_CHARACTERS = `${capitalsFrom(0x20, 0x5a)}_’“”`

/** The rest of Latin-1 and Latin Extended-A, which downloads when a puzzle needs it. */
export const ACCENTED_CHARACTERS = `${capitalsFrom(0xa1, 0x17f)}[]~‘–—…€`

/** As in pH, NaCl, 5 µm, 10mg and 2πr, where a capital would be a different symbol. */
const CASE_MATTERS = /\p{Ll}\p{Lu}|\d\p{Ll}|\p{Ll}\d|[\p{sc=Greek}µ]/u

/** Blocks show capitals, normalised so that an accented letter is one character. */
export function asLettering(text: string): string {
  return text
    .replace(/\S+/g, (word) => (CASE_MATTERS.test(word) ? word : word.toUpperCase()))
    .normalize()
}
