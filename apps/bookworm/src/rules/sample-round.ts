import { seedRandom } from '@lexicade/engine-core/random'
import { readDictionary } from '@lexicade/word-data/node'
import type { TileKind } from './board.ts'
import { EDITION, type RoundState, type Mode } from './round-state.ts'
import { startRound } from './start.ts'

const ROWS = [
  'STONERP', //  0 to  6
  'ALIMTEB', //  7 to 13
  'OOKSAWO', // 14 to 20
  'RMDENRI', // 21 to 27
  'AGECHES', // 28 to 34
  'TUYQLDI', // 35 to 41
  'NAFITIT', // 42 to 48
]

export const dictionary = await readDictionary('english-v2')

/** A game for tests, on a known board, with special tiles where `kinds` puts them. */
export function sampleRound(
  kinds: Record<number, TileKind> = {},
  mode: Mode = 'classic',
): RoundState {
  const state = startRound(dictionary, {
    mode,
    letters: ROWS.join(''),
    random: seedRandom('sample'),
    edition: EDITION,
  })
  const board = state.board.map((tile, cell) => ({ ...tile, kind: kinds[cell] ?? tile.kind }))
  return { ...state, board, bonusWord: undefined }
}
