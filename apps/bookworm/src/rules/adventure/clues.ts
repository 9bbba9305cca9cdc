import type { Page } from '../../content/adventure/page.ts'
import { pathsOf } from '../selection.ts'
import { cluedWords, goalOf, soughtWords } from './goals.ts'
import type { PageRound } from './page-state.ts'

export interface Clue {
  word: string
  /** The start of it that the player may see. */
  shown: string
  status: 'found' | 'on-board' | 'waiting'
}

/** Each other word that is played, and each new attempt, shows one more letter, but never the last. */
export function cluesOf(page: Page, state: PageRound): Clue[] {
  const [words, sought] = [cluedWords(page), soughtWords(page, state)]
  const otherWords = state.played.length - (words.length - sought.length)
  const letters = (goalOf(page, 'clear') ? 2 : 1) + otherWords + state.attempt - 1
  return words.map((word) => {
    if (!sought.includes(word)) return { word, shown: word, status: 'found' }
    const status = pathsOf(state.board, word).length > 0 ? 'on-board' : 'waiting'
    return { word, shown: word.slice(0, Math.min(letters, word.length - 1)), status }
  })
}
