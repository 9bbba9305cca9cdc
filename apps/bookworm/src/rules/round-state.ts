import type { IsoDate } from '@lexicade/engine-core/calendar'
import type { RandomState } from '@lexicade/engine-core/random'
import { splitPlay } from '@lexicade/engine-core/route'
import type { Board, Path } from './board.ts'
import type { TwistId } from './daily/twists.ts'

export const MODES = ['classic', 'relaxed', 'daily'] as const
export type Mode = (typeof MODES)[number]

export const DAILY_MOVES = 20
export const MAX_HINTS = 3
/** A relaxed game need never end, but its save must. */
export const REMEMBERED_WORDS = 300

/**
 * The dictionary and rules of new games. The first edition has `english-v1`, and its bonus word may
 * leave with no successor. Saves, links and past dailies keep the edition that they began with.
 */
export const EDITION = 2

/** All that decides a game, besides the player's moves. */
export interface Start {
  mode: Mode
  letters: string
  random: RandomState
  /** Absent in the first edition. */
  edition?: typeof EDITION
  /** A daily of the second edition has one, and so does a challenge on it. */
  twist?: TwistId
}

export type ScoredWord = readonly [word: string, points: number]

export type Ending = 'burned' | 'finished'

export interface RoundState {
  id: string
  start: Start
  /** The day that a daily belongs to, however late it is finished. */
  date?: IsoDate
  /** The score to beat, in a game that came from a challenge link. */
  rival?: number
  board: Board
  random: RandomState
  score: number
  moves: number
  /** Letters eaten, which set the level. */
  eaten: number
  heat: number
  hintsLeft: number
  hintsUsed: number
  /** A hint that has been paid for, until the next move. */
  hint?: Path
  bonusWord?: string
  /** Oldest first. */
  played: readonly ScoredWord[]
  best?: ScoredWord
  /** The best common words that were passed over and never played, best first. */
  missed: readonly ScoredWord[]
  ending?: Ending
}

export type RoundKind = Mode | 'challenge'

export const kindOf = ({ start, date, rival }: RoundState): RoundKind =>
  date || rival === undefined ? start.mode : 'challenge'

/** Classic or Relaxed, on a board that was dealt for this player alone. */
export const isOwnGame = (state: RoundState): boolean => /classic|relaxed/.test(kindOf(state))

export const isReplay = ({ id }: RoundState): boolean => splitPlay(id)[1] === 'replay'

export const isUnderWay = ({ moves, ending }: RoundState): boolean => moves > 0 && !ending

/** A daily is not played, and keeps no streak, until it has a word. */
export const canFinish = ({ date, ending, played }: RoundState): boolean =>
  !ending && (!date || played.length > 0)

export const withPaidHint = <State extends RoundState>(state: State, hint: Path): State => ({
  ...state,
  hint,
  hintsLeft: state.hintsLeft - 1,
  hintsUsed: state.hintsUsed + 1,
})

export type Action =
  /** `typed` can run past `path`. Only a word list marks what the board cannot spell. */
  | { type: 'play'; path: Path; typed?: string }
  | { type: 'scramble' }
  | { type: 'hint' }
  | { type: 'finish' }

/** Why a word was turned down in a word list. */
export type Refusal = 'misspelling' | 'other-term' | 'synonym' | 'unfinished' | 'off-board'

export type RoundEvent =
  | { type: 'ate'; word: string; points: number; path: Path; tileIds: readonly number[] }
  | { type: 'refused'; word: string; path: Path; reason?: Refusal }
  | { type: 'scrambled' }
  /** A rescue was looked for among the rare words, as no common one survives the fire. */
  | { type: 'hinted'; word: string; path: Path; isRescue?: boolean }
  /** The action must wait for the rest of the dictionary. */
  | { type: 'deferred'; action: Action }
  | { type: 'doused' }
  | { type: 'ignited'; cells: Path }
  | { type: 'rewarded'; cells: Path }
  | { type: 'bonus-won' }
  | { type: 'bonus-offered'; word: string }
  | { type: 'promoted'; level: number }
  | { type: 'endangered' }
  /** In a word list: an entry was spelled, or a fire reached the bottom row and took points. */
  | { type: 'answered'; item: number; streak: number }
  | { type: 'scorched'; points: number }
  | { type: 'ended'; ending: Ending }
