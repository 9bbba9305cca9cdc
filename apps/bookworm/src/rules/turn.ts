import { createRandom, type Random } from '@lexicade/engine-core/random'
import type { Outcome } from '@lexicade/engine-core/session'
import type { Dictionary } from '@lexicade/word-data/dictionary'
import { CELL_COUNT, CELLS, rowOf, type Path, type TileKind } from './board.ts'
import { twistOf } from './daily/twists.ts'
import { rowsToSpare, settle, type Remains } from './fire.ts'
import { FIRE_HEAT } from './levels.ts'
import { refill, type Slot } from './refill.ts'
import { DAILY_MOVES, type Ending, type RoundState, type RoundEvent } from './round-state.ts'
import { chooseBonusWord } from './suggestions.ts'

const MOVES_BETWEEN_BONUS_WORDS = 5

/** What a word or a scramble does to the board. */
export interface Move {
  path: Path
  heat: number
  rewards: readonly TileKind[]
  /** Whether the tiles that stay get new letters too. */
  redraws: boolean
}

export const SCRAMBLE: Move = { path: [], heat: FIRE_HEAT, rewards: [], redraws: true }

/** Puts a blank in each hole. Rewards keep out of the top row if they can: fires spawn there. */
export function openSlots(state: RoundState, remains: Remains, move: Move, random: Random): Slot[] {
  const holes = random
    .shuffle(CELLS.filter((cell) => remains[cell] === undefined))
    .sort((one, other) => Math.sign(rowOf(other)) - Math.sign(rowOf(one)))
  const firstId = (state.moves + 1) * CELL_COUNT
  return remains.map((tile, cell) => {
    if (!tile) return { id: firstId + cell, kind: move.rewards[holes.indexOf(cell)] ?? 'plain' }
    return move.redraws ? { id: tile.id, kind: tile.kind } : tile
  })
}

/** Whether the last move dropped any tile in. A scramble with no fire drops none. */
export const hasNewTiles = ({ board, moves }: RoundState): boolean =>
  board.some(({ id }) => id >= moves * CELL_COUNT)

/** Tells of the treasure that has dropped into the holes of `remains`, and of new fires. */
export function arrivalsIn(remains: Remains, slots: readonly Slot[], lit: Path): RoundEvent[] {
  const treasures = CELLS.filter((cell) => !remains[cell] && slots[cell]?.kind !== 'plain')
  const events: RoundEvent[] = []
  if (treasures.length > 0) events.push({ type: 'rewarded', cells: treasures })
  if (lit.length > 0) events.push({ type: 'ignited', cells: lit })
  return events
}

function endingOf(state: RoundState, remains: Remains): Ending | undefined {
  if (rowsToSpare(remains) === 0) return 'burned'
  return state.start.mode === 'daily' && state.moves + 1 >= DAILY_MOVES ? 'finished' : undefined
}

/** The half of a move that words and scrambles share: fall, burn, refill, and perhaps the end. */
export function takeTurn(
  dictionary: Dictionary,
  state: RoundState,
  move: Move,
): Outcome<RoundState, RoundEvent> {
  const random = createRandom(state.random)
  const remains = settle(state.board, move.path)
  const ending = endingOf(state, remains)
  const heat = state.start.mode === 'relaxed' ? 0 : state.heat + move.heat
  const firesDue = ending ? 0 : Math.floor(heat / FIRE_HEAT)
  const slots = openSlots(state, remains, move, random)
  const { board, commonWords, lit } = refill(dictionary, random, slots, firesDue)

  const moves = state.moves + 1
  const keptBonus = commonWords.find(({ word }) => word === state.bonusWord)?.word
  // A bonus word that was won has been cleared by now, so this one has been broken up.
  const isBroken = state.start.edition !== undefined && state.bonusWord !== undefined
  const needsSuccessor = isBroken || twistOf(state.start)?.bonusMultiplier !== undefined
  const isBonusDue =
    !ending && !keptBonus && (needsSuccessor || moves % MOVES_BETWEEN_BONUS_WORDS === 0)
  const newBonus = isBonusDue ? chooseBonusWord(dictionary, random, commonWords) : undefined

  const events = arrivalsIn(remains, slots, lit)
  if (newBonus) events.push({ type: 'bonus-offered', word: newBonus })
  if (ending) events.push({ type: 'ended', ending })
  else if (rowsToSpare(board) === 1) events.push({ type: 'endangered' })

  const next: RoundState = {
    ...state,
    board,
    moves,
    ending,
    heat: heat - lit.length * FIRE_HEAT,
    bonusWord: ending ? undefined : (keptBonus ?? newBonus),
    hint: undefined,
    random: random.state(),
  }
  return { state: next, events }
}
