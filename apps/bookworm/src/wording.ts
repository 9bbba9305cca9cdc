import { formatDate } from '@lexicade/engine-core/wording'
import { columnOf, faceOf, rowOf, type Tile } from './rules/board.ts'
import type { Game } from './rules/game.ts'
import { kindOf, type GameKind } from './rules/progress.ts'
import { MULTIPLIERS } from './rules/scoring.ts'
import { MIN_WORD_LENGTH } from './rules/search.ts'

export const KIND_NAMES: Readonly<Record<GameKind, string>> = {
  classic: 'Classic',
  relaxed: 'Relaxed',
  daily: 'Daily',
  challenge: 'Challenge',
}

export const FATAL_WORD = 'but fire hits the bottom!'
export const LAST_CHANCE = 'Last chance! Use the burning tile now.'

export const formatScore = (score: number): string => score.toLocaleString('en')

export function titleOf(game: Game): string {
  const name = KIND_NAMES[kindOf(game)]
  return game.date ? `${name}, ${formatDate(game.date, { day: 'numeric', month: 'short' })}` : name
}

export const placeOf = (cell: number): string =>
  `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`

export function describeTile({ letter, kind }: Tile): string {
  if (kind === 'plain') return faceOf(letter)
  return `${faceOf(letter)}, ${kind === 'fire' ? 'burning' : `${kind} times ${MULTIPLIERS[kind]}`}`
}

export function refusalOf(word: string): string {
  if (word.length < MIN_WORD_LENGTH) return `Words need ${MIN_WORD_LENGTH} letters or more.`
  return `${word} isn’t in my dictionary.`
}

export const adriftOf = (word: string): string => `${word} isn’t on the board.`

export function headlineOf({ ending, rival, score, date }: Game): string {
  if (rival && score > rival) return 'Challenge won!'
  if (ending === 'burned') return 'The library burned down'
  return date ? 'Daily complete!' : 'The End'
}
