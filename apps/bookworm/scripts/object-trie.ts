import { CELLS, neighboursOf, type Path } from '../src/rules/board.ts'
import { MIN_WORD_LENGTH, type Find } from '../src/rules/search.ts'

/** The usual way to hold a word list: the peer that the search is checked and timed against. */
export interface Trie {
  isWord: boolean
  next: Record<string, Trie | undefined>
}

export function buildTrie(words: Iterable<string>): Trie {
  const root: Trie = { isWord: false, next: {} }
  for (const word of words) {
    let node = root
    for (const letter of word.toUpperCase())
      node = node.next[letter] ??= { isWord: false, next: {} }
    node.isWord = true
  }
  return root
}

export function findWordsInTrie(root: Trie, letters: string): Find[] {
  const finds: Find[] = []
  const path: number[] = []
  const used = CELLS.map(() => false)

  function extend(node: Trie, candidates: Path, prefix: string): void {
    for (const cell of candidates) {
      if (used[cell]) continue
      const letter = letters.charAt(cell)
      const next = letter === 'Q' ? node.next.Q?.next.U : node.next[letter]
      if (!next) continue
      const word = prefix + (letter === 'Q' ? 'QU' : letter)
      used[cell] = true
      path.push(cell)
      if (next.isWord && word.length >= MIN_WORD_LENGTH) finds.push({ word, path: [...path] })
      extend(next, neighboursOf(cell), word)
      path.pop()
      used[cell] = false
    }
  }

  extend(root, CELLS, '')
  return finds
}
