import type { Tally } from '@lexicade/classroom/tally'
import type { Path } from '../board.ts'
import type { RoundState } from '../round-state.ts'

/** A round of a word list. Its `hint` is the start of `answerPath`, or all of it. */
export interface ListRound extends RoundState {
  /** The worm asks for the first entry in its queue. */
  tally: Tally
  /** Tiles that spell that entry. Empty once the list is done. */
  answerPath: Path
  /** Entries in a row that needed neither a hint nor a second try. */
  streak: number
}

/** The host holds rounds of every kind as one type. With a list in play, its rounds are these. */
export const asListRound = (state: RoundState): ListRound => state as ListRound

export const askedIn = ({ tally }: ListRound): number | undefined => tally.queue[0]
