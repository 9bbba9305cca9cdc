function capitalsFrom(first: number, last: number): string {
  const all = Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at))
  return all.filter((character) => character === character.toUpperCase()).join('')
}

/** Enough for every shipped puzzle. These outlines download with the game. */
export const PLAIN_CHARACTERS = `${capitalsFrom(0x20, 0x5a)}_’“”`

/** The rest of Latin-1 and Latin Extended-A, which downloads when a puzzle needs it. */
export const ACCENTED_CHARACTERS = `${capitalsFrom(0xa1, 0x17f)}[]~‘–—…€`
