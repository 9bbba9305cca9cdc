import type { Dictionary } from '@lexicade/word-data/dictionary'
import { CELL_COUNT, CELLS, neighboursOf, type Path } from './board.ts'

export const MIN_WORD_LENGTH = 3

const codeOf = (letter: string): number => letter.charCodeAt(0) - 'A'.charCodeAt(0)
const Q_CODE = codeOf('Q')
const U_CODE = codeOf('U')

export interface Find {
  word: string
  path: Path
}

/** `common` words are those that the game may suggest: everyday, and fit for a classroom. */
export type Vocabulary = 'all' | 'common'

/** Every way to spell a word on a board of `letters`. A word appears once for each of its paths. */
export function findWords(dictionary: Dictionary, letters: string, vocabulary: Vocabulary): Find[] {
  const { child, nextLetters, leadsToSuggestable } = dictionary
  const isCommonOnly = vocabulary === 'common'
  const isWordAt = isCommonOnly ? dictionary.isSuggestableAt : dictionary.isWordAt
  const codes = Array.from(letters, codeOf)
  // Each cell's letter as a bit, cleared while the path uses it: one test then covers both.
  const freeBits = Int32Array.from(codes, (code) => 1 << code)
  const path = Array.from({ length: CELL_COUNT }, () => 0)
  const finds: Find[] = []

  function record(depth: number): void {
    const cells = path.slice(0, depth)
    let word = ''
    for (const cell of cells) word += codes[cell] === Q_CODE ? 'QU' : letters.charAt(cell)
    if (word.length >= MIN_WORD_LENGTH) finds.push({ word, path: cells })
  }

  function extend(node: number, candidates: Path, depth: number): void {
    const wanted = nextLetters(node)
    if (wanted === 0) return
    for (const cell of candidates) {
      const bit = freeBits[cell] ?? 0
      if ((wanted & bit) === 0) continue
      const code = codes[cell] ?? 0
      const next = code === Q_CODE ? child(child(node, code), U_CODE) : child(node, code)
      if (isCommonOnly && !leadsToSuggestable(next)) continue
      path[depth] = cell
      if (isWordAt(next)) record(depth + 1)
      freeBits[cell] = 0
      extend(next, neighboursOf(cell), depth + 1)
      freeBits[cell] = bit
    }
  }

  extend(dictionary.root, CELLS, 0)
  return finds
}
