import type { Goal, Page } from '../../content/adventure/page.ts'
import { MAX_STARS } from '../../content/adventure/size.ts'
import { GOLD_LENGTH } from '../scoring.ts'
import {
  cellsWith,
  countTiles,
  type Effects,
  type PageRemains,
  type PageRound,
} from './page-state.ts'

export const HITS_PER_FIRE = 3

/** As much of a round as its goals depend on. */
export type Standing = Pick<PageRound, 'score' | 'damage' | 'played'> & { board: PageRemains }

export const goalOf = <Kind extends Goal['kind']>(
  { goals }: Page,
  kind: Kind,
): (Goal & { kind: Kind }) | undefined =>
  goals.find((goal): goal is Goal & { kind: Kind } => goal.kind === kind)

/** The words that a page gives clues for: a theme's, or those that clear it. */
export const cluedWords = (page: Page): readonly string[] =>
  (goalOf(page, 'theme') ?? goalOf(page, 'clear'))?.words ?? []

/** Those that are still to be found. */
export function soughtWords(page: Page, { played }: Pick<Standing, 'played'>): string[] {
  return cluedWords(page).filter((sought) => !played.some(([word]) => isFormOf(sought, word)))
}

function pluralOf(word: string): string {
  if (/([SXZ]|[CS]H)$/.test(word)) return `${word}ES`
  return `${word.replace(/([^AEIOU])Y$/, '$1IE').replace(/RF$/, 'RVE')}S`
}

/** A plural counts too, but not a word that only looks like one: HATES is no HAT. */
export const isFormOf = (sought: string, word: string): boolean =>
  word === sought || word === `${sought}S` || word === pluralOf(sought)

/** How much of a goal is left to do, in its own units. */
export function leftOf(page: Page, goal: Goal, standing: Standing): number {
  switch (goal.kind) {
    case 'score':
      return Math.max(0, goal.points - standing.score)
    case 'boss':
      return Math.max(0, goal.health - standing.damage)
    case 'theme':
      return soughtWords(page, standing).length
    case 'clear':
      return countTiles(standing.board)
    default:
      return cellsWith(standing.board, goal.kind).length
  }
}

export const isDone = (page: Page, standing: Standing): boolean =>
  page.goals.every((goal) => leftOf(page, goal, standing) === 0)

/** Each letter is a hit, or two in a long word, and each fire that is put out flies back at him. */
export function damageOf(page: Page, word: string, { doused }: Effects): number {
  if (!goalOf(page, 'boss')) return 0
  return word.length * (word.length >= GOLD_LENGTH ? 2 : 1) + doused.length * HITS_PER_FIRE
}

/** The stars for `spent` moves, or tiles left. The last star is for a round with no hint. */
export function starsFor({ limits }: Page, spent: number, hintsUsed: number): number {
  const stars = limits.filter((limit) => spent <= limit).length
  return Math.min(stars, hintsUsed > 0 ? MAX_STARS - 1 : MAX_STARS)
}

/** Undefined on a page to clear, which ends when its words run out. */
export const movesLeft = (page: Page, { moves }: PageRound): number | undefined =>
  goalOf(page, 'clear') ? undefined : page.limits[0] - moves

/** The stars that a round has won, that its tiles would win now, or that a win with its next move would. */
export function starsInReach(page: Page, state: PageRound): number {
  const spent = goalOf(page, 'clear') ? countTiles(state.board) : state.moves + 1
  return state.stars ?? starsFor(page, spent, state.hintsUsed)
}
