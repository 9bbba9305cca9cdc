import { countOf } from '@lexicade/engine-core/wording'
import type { RoundState } from './round-state.ts'
import { GOLD_LENGTH } from './scoring.ts'
import { formatScore, titleOf } from './wording.ts'

const BOOKS_PER_SHELF = 10

function bookFor(word: string): string {
  if (word.length < GOLD_LENGTH) return '📗'
  return word.length === GOLD_LENGTH ? '📙' : '📘'
}

/** A daily's result as shelves of books, one for each word. It gives no word away. */
export function shareDaily(state: RoundState, streak: number, url: string): string {
  const books = state.played.map(([word]) => bookFor(word))
  if (state.ending === 'burned') books.push('🔥')
  const shelves = [books.slice(0, BOOKS_PER_SHELF), books.slice(BOOKS_PER_SHELF)]
  const figures = [
    `${formatScore(state.score)} points`,
    state.hintsUsed > 0 ? countOf(state.hintsUsed, 'hint') : 'no hints',
    streak > 1 ? `${streak}-day streak` : '',
  ]
  return [
    `Bookworm 3D ${titleOf(state)}`,
    figures.filter(Boolean).join(' · '),
    ...shelves.map((shelf) => shelf.join('')).filter(Boolean),
    url,
  ].join('\n')
}
