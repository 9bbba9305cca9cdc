import type { Page } from '../../content/adventure/page.ts'
import { spell, type Path } from '../board.ts'
import { rowsToSpare } from '../fire.ts'
import { pointsFor } from '../scoring.ts'
import { damageOf, isDone, isFormOf, soughtWords, type Standing } from './goals.ts'
import type { PageRound } from './page-state.ts'
import { resolve, type Resolution } from './resolve.ts'

/** All that is certain about a move before it is made. */
export interface Forecast extends Resolution {
  word: string
  points: number
  damage: number
  found?: string
  standing: Standing
  wins: boolean
  /** Fire reaches the bottom row, and no win comes first. */
  isFatal: boolean
}

/** `path` spells a word, or is empty for a scramble. */
export function forecast(page: Page, state: PageRound, path: Path): Forecast {
  const resolution = resolve(page, state, path)
  const word = spell(state.board, path)
  const points = word ? pointsFor(state.board, path) : 0
  const damage = damageOf(page, word, resolution)
  const standing: Standing = {
    board: resolution.remains,
    score: state.score + points,
    damage: state.damage + damage,
    played: word ? [...state.played, [word, points]] : state.played,
  }
  const wins = isDone(page, standing)
  const found = soughtWords(page, state).find((sought) => isFormOf(sought, word))
  const isFatal = !wins && rowsToSpare(resolution.remains) === 0
  return { ...resolution, word, points, damage, found, standing, wins, isFatal }
}
