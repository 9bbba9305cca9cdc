import { startTally } from '@lexicade/classroom/tally'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import type { Outcome } from '@lexicade/engine-core/session'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { lettersOf } from '../board.ts'
import { douse, rowsToSpare, settle } from '../fire.ts'
import { FIRE_HEAT } from '../levels.ts'
import { plant } from '../plant.ts'
import { EMPTY_SLOTS, refill } from '../refill.ts'
import { EDITION, type RoundEvent } from '../round-state.ts'
import { startRound } from '../start.ts'
import { arrivalsIn, openSlots, type Move } from '../turn.ts'
import { askedIn, type ListRound } from './list-state.ts'
import type { Terms } from './terms.ts'

/** What a fire on the bottom row takes of the score. It never ends a list. */
const BURNED_SHARE = 0.25

/** What the rules of one list need. */
export interface ListSetup {
  dictionary: Dictionary
  terms: Terms
  /** The entries to ask for. There is at least one. */
  items: readonly number[]
  hasFire: boolean
}

export function startList(setup: ListSetup, seed: string): ListRound {
  const { dictionary, terms, items, hasFire } = setup
  const random = createRandom(seedRandom(seed))
  const tally = startTally(random.shuffle(items))
  const { slots, path } = plant(random, EMPTY_SLOTS, terms.of(tally.queue[0] ?? 0).tiles)
  const letters = lettersOf(refill(dictionary, random, slots, 0).board)
  const mode = hasFire ? 'classic' : 'relaxed'
  const round = startRound(dictionary, { mode, letters, random: random.state(), edition: EDITION })
  return { ...round, bonusWord: undefined, tally, answerPath: path, streak: 0 }
}

/** Tiles fall and burn as in any round. Then the word that is asked for is planted, before the refill. */
export function takeListTurn(
  { dictionary, terms, hasFire }: ListSetup,
  state: ListRound,
  move: Move,
): Outcome<ListRound, RoundEvent> {
  const random = createRandom(state.random)
  const asked = askedIn(state)
  const isDone = asked === undefined
  const remains = settle(state.board, move.path)
  const hasBurned = !isDone && rowsToSpare(remains) === 0
  const heat = hasFire && !isDone && !hasBurned ? state.heat + move.heat : 0
  const opened = openSlots(state, remains, move, random)
  const cooled = hasBurned || isDone ? opened.map(douse) : opened
  const { slots, path } = plant(random, cooled, isDone ? '' : terms.of(asked).tiles)
  const { board, lit } = refill(
    dictionary,
    random,
    slots,
    Math.min(1, Math.floor(heat / FIRE_HEAT)),
  )
  const lost = hasBurned ? Math.round(state.score * BURNED_SHARE) : 0

  const events: RoundEvent[] = []
  if (hasBurned) events.push({ type: 'scorched', points: lost })
  events.push(...arrivalsIn(remains, slots, lit))
  if (isDone) events.push({ type: 'ended', ending: 'finished' })
  else if (rowsToSpare(board) === 1) events.push({ type: 'endangered' })

  const next: ListRound = {
    ...state,
    board,
    answerPath: path,
    hint: state.hint && path.slice(0, state.hint.length),
    moves: state.moves + 1,
    score: state.score - lost,
    heat: lit.length > 0 ? 0 : heat,
    ending: isDone ? 'finished' : undefined,
    random: random.state(),
  }
  return { state: next, events }
}
