/** The `letter` of a tile that no word can use. It follows Z, so a search passes it by. */
export const NO_LETTER = '_'
