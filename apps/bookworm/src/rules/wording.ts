import { PLAY_NAMES } from '@lexicade/engine-core/route'
import { formatDate } from '@lexicade/engine-core/wording'
import { columnOf, faceOf, rowOf, type Tile } from './board.ts'
import { DAILY_MOVES, isReplay, kindOf, type RoundKind, type RoundState } from './round-state.ts'
import { MULTIPLIERS } from './scoring.ts'
import { MIN_WORD_LENGTH } from './search.ts'

export const KIND_NAMES: Readonly<Record<RoundKind, string>> = {
  classic: 'Classic',
  relaxed: 'Relaxed',
  daily: 'Daily',
  challenge: 'Challenge',
}

export const FATAL_WORD = 'but fire hits the bottom!'
export const LAST_CHANCE = 'Last chance! Use the burning tile now.'

export const LOOKING_UP = 'Looking it up...'

export const RARE_RESCUE = 'Only a rare word can save us.'

/** Such as `12,500`. The first call of `toLocaleString` would hold up the first screen. */
export const formatScore = (score: number): string => String(score).replace(/\B(?=(\d{3})+$)/g, ',')

export function titleOf(state: RoundState): string {
  const name = isReplay(state) ? PLAY_NAMES.replay : KIND_NAMES[kindOf(state)]
  return state.date
    ? `${name}, ${formatDate(state.date, { day: 'numeric', month: 'short' })}`
    : name
}

export const describeCell = (cell: number): string =>
  `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`

export function describeTile({ letter, kind }: Tile): string {
  if (kind === 'plain') return faceOf(letter)
  return `${faceOf(letter)}, ${kind === 'fire' ? 'burning' : `${kind} times ${MULTIPLIERS[kind]}`}`
}

export function refusalMessage(word: string): string {
  if (word.length < MIN_WORD_LENGTH) return `Words need ${MIN_WORD_LENGTH} letters or more.`
  return `${word} isn’t in my dictionary.`
}

export const offBoardMessage = (word: string): string => `${word} isn’t on the board.`

export function headlineOf(state: RoundState): string {
  const { ending, rival, score, date, moves } = state
  if (rival && score > rival) return isReplay(state) ? 'Won on a replay!' : 'Challenge won!'
  if (rival) return score === rival ? 'It’s a draw!' : 'Your friend wins'
  if (isReplay(state)) return 'Replay finished'
  if (ending === 'burned') return 'The library burned down'
  if (!date) return 'The End'
  return moves < DAILY_MOVES ? 'Daily ended early' : 'Daily complete!'
}
