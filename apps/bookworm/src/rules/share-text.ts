import { countOf } from '@lexicade/engine-core/wording'
import { medalFor, MEDALS, shortScore, type Targets } from './daily/medals.ts'
import { twistOf } from './daily/twists.ts'
import type { RoundState } from './round-state.ts'
import { GOLD_LENGTH } from './scoring.ts'
import { formatScore, titleOf } from './wording.ts'

const BOOKS_PER_SHELF = 10
const MEDAL_SIGNS = { Bronze: '🥉', Silver: '🥈', Gold: '🥇' }

const listTargets = (targets: Targets): string =>
  MEDALS.map((medal, rank) => `${MEDAL_SIGNS[medal]} ${shortScore(targets[rank] ?? 0)}`).join('  ')

function bookFor(word: string): string {
  if (word.length < GOLD_LENGTH) return '📗'
  return word.length === GOLD_LENGTH ? '📙' : '📘'
}

/** A daily's result as shelves of books, one for each word. It gives no word away. */
export function shareDaily(
  state: RoundState,
  streak: number,
  url: string,
  targets?: Targets,
): string {
  const books = state.played.map(([word]) => bookFor(word))
  if (state.ending === 'burned') books.push('🔥')
  const shelves = [books.slice(0, BOOKS_PER_SHELF), books.slice(BOOKS_PER_SHELF)]
  const medal = targets && medalFor(state.score, targets)
  const figures = [
    medal && `${MEDAL_SIGNS[medal]} ${medal}`,
    `${formatScore(state.score)} points`,
    state.hintsUsed > 0 ? countOf(state.hintsUsed, 'hint') : 'no hints',
    streak > 1 ? `${streak}-day streak` : '',
  ]
  return [
    [`Bookworm 3D ${titleOf(state)}`, twistOf(state.start)?.name].filter(Boolean).join(' · '),
    figures.filter(Boolean).join(' · '),
    ...shelves.map((shelf) => shelf.join('')),
    targets && `Targets: ${listTargets(targets)}`,
    url,
  ]
    .filter(Boolean)
    .join('\n')
}
