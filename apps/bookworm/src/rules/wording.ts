import { PLAY_NAMES, splitPlay } from '@lexicade/engine-core/route'
import { formatDate } from '@lexicade/engine-core/wording'
import { columnOf, faceOf, rowOf, type Tile } from './board.ts'
import { DAILY_MOVES, kindOf, type RoundKind, type RoundState } from './round-state.ts'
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

export const formatScore = (score: number): string => score.toLocaleString('en')

const isReplay = (id: string): boolean => splitPlay(id)[1] === 'replay'

export function titleOf(state: RoundState): string {
  const name = isReplay(state.id) ? PLAY_NAMES.replay : KIND_NAMES[kindOf(state)]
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

export function headlineOf({ id, ending, rival, score, date, moves }: RoundState): string {
  if (isReplay(id)) return 'Replay finished'
  if (rival && score > rival) return 'Challenge won!'
  if (rival) return score === rival ? 'It’s a draw!' : 'Your friend wins'
  if (ending === 'burned') return 'The library burned down'
  if (!date) return 'The End'
  return moves < DAILY_MOVES ? 'Daily ended early' : 'Daily complete!'
}
