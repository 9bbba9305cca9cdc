// A dictionary file, once inflated, is a header and then the graph in depth-first order.
//
//   header  "DAWG", the format version (1 byte), the graph's length and the word count (4 bytes each)
//   node    child count × 8 + grade, then an edge for each child
//   edge    letter + 32 × page. Page 0: a new node follows. Otherwise two bytes follow, and the
//           child is the earlier node whose ordinal is (page − 1) × 65,536 + those bytes.
//
// Most nodes have one parent and so need no pointer, which is what keeps the file small.

export const SIGNATURE = [...'DAWG'].map((letter) => letter.charCodeAt(0))
export const FORMAT_VERSION = 1
export const VERSION_OFFSET = 4
export const GRAPH_LENGTH_OFFSET = 5
export const WORD_COUNT_OFFSET = 9
export const HEADER_BYTES = 13

export const CHILD_COUNT_SHIFT = 3
export const EDGE_LETTER_BITS = 0b11111
export const PAGE_SHIFT = 5
export const PAGE_SIZE = 0x10000
export const MAX_NODES = 7 * PAGE_SIZE
export const MAX_WORD_LENGTH = 64
