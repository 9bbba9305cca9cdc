import { withDone, withHint, withMiss, type Tally } from '@lexicade/classroom/tally'
import { createRandom } from '@lexicade/engine-core/random'
import { silently, type Outcome } from '@lexicade/engine-core/session'
import { groupOf, type Tile } from '../round-state.ts'
import type { Action, RoundEvent } from '../step.ts'
import { clueOn, columnsOf, isCovered, itemOf, itemsByGroup } from './board.ts'
import { dealNext, mixTiles, withoutGroup } from './deal.ts'
import type { Planner } from './plan.ts'
import { hintsFor, type ListState } from './state.ts'
import { answerOn, titleOf } from './wording.ts'

/** `won` is a cleared board, and `dealt` the next one. */
export type ListEvent = RoundEvent | { type: 'dealt' }

type Result = Outcome<ListState, ListEvent>

const MAX_HINTS = 2

/** Entries that only fill the board are not marked. */
const dueIn = ({ board, tally }: ListState, group: number): number[] =>
  (itemsByGroup(board)[group] ?? []).filter((item) => tally.queue.includes(item))

/** The group that most of a guess is in, or on a tie that of the earlier tile. */
function intendedGroup(tiles: readonly Tile[]): number {
  const groups = tiles.map(groupOf)
  const count = (group: number): number => groups.filter((each) => each === group).length
  return groups.reduce((best, group) => (count(group) > count(best) ? group : best))
}

/** In groups, the words that do not belong are missed. In a pair, the one that was being asked. */
function withMisses(planner: Planner, state: ListState): Tally {
  const { board, selected, tally } = state
  const due = selected.filter((tile) => tally.queue.includes(itemOf(board, tile)))
  if (board.kind === 'pairs') {
    const [asked] = due
    const other = selected.find((tile) => tile !== asked)
    if (asked === undefined || other === undefined) return tally
    return withMiss(tally, itemOf(board, asked), answerOn(planner.list, board, other))
  }
  const intended = intendedGroup(selected)
  const given = titleOf(planner.list, board, intended)
  return due
    .filter((tile) => groupOf(tile) !== intended)
    .reduce((noted, tile) => withMiss(noted, itemOf(board, tile), given), tally)
}

function judge(planner: Planner, state: ListState): Result {
  const tiles = state.selected
  const group = intendedGroup(tiles)
  const strays = tiles.filter((tile) => groupOf(tile) !== group).length
  if (strays > 0) {
    const isOneAway = strays === 1 && state.board.kind === 'groups'
    return {
      state: { ...state, selected: [], streak: 0, tally: withMisses(planner, state) },
      events: [{ type: 'wrong', tiles, isOneAway }],
    }
  }
  const open = withoutGroup(state, group)
  const tally = dueIn(state, group).reduce((noted, item) => withDone(noted, item), state.tally)
  const found = [...state.found, group]
  const ending: ListEvent[] = open.length === 0 ? [{ type: 'won' }] : []
  return {
    state: { ...state, open, tally, found, selected: [], streak: state.streak + 1 },
    events: [{ type: 'found', group }, ...ending],
  }
}

function toggle(planner: Planner, state: ListState, tile: Tile): Result {
  const { board, open, selected } = state
  if (!open.includes(tile)) return silently(state)
  const isHidden = isCovered(board, tile)
  if (selected.includes(tile) && !isHidden) {
    const others = selected.filter((other) => other !== tile)
    return { state: { ...state, selected: others }, events: [{ type: 'deselected', tile }] }
  }
  // A covered tile is only ever a question, and two tiles from one side of a pair are no guess.
  const isRival = (other: Tile): boolean =>
    board.kind === 'pairs' && (isHidden || !clueOn(board, other) === !clueOn(board, tile))
  const chosen = { ...state, selected: [...selected.filter((other) => !isRival(other)), tile] }
  const isFull = chosen.selected.length === columnsOf(board)
  const outcome = isFull ? judge(planner, chosen) : silently(chosen)
  const dropped = selected
    .filter((other) => isRival(other) && other !== tile)
    .map((other): ListEvent => ({ type: 'deselected', tile: other }))
  return { ...outcome, events: [...dropped, { type: 'selected', tile }, ...outcome.events] }
}

/** That of the first tile picked, or else the first with a hint left, best one that is being asked. */
export function nextHintedGroup(state: ListState): number | undefined {
  const hidden = [...itemsByGroup(state.board).keys()].filter((each) => !state.found.includes(each))
  const asked = hidden.filter((group) => dueIn(state, group).length > 0)
  const candidates = [...state.selected.slice(0, 1).map(groupOf), ...asked, ...hidden]
  return candidates.find((group) => hintsFor(state, group) < MAX_HINTS)
}

function hint(state: ListState): Result {
  const group = nextHintedGroup(state)
  if (group === undefined) return silently(state)
  // Pointing to the clue of a term that is already picked is the answer.
  const isPickedTerm = (tile: Tile): boolean =>
    state.board.kind === 'pairs' && groupOf(tile) === group && !clueOn(state.board, tile)
  const givesAnswer = hintsFor(state, group) > 0 || state.selected.some(isPickedTerm)
  const hints = [...state.hints, ...(givesAnswer ? [group, group] : [group])]
  const note = (tally: Tally, item: number): Tally => withHint(tally, item, givesAnswer)
  const tally = dueIn(state, group).reduce(note, state.tally)
  return { state: { ...state, hints, tally, streak: 0 }, events: [{ type: 'hinted', group }] }
}

function shuffle(state: ListState): Result {
  const random = createRandom(state.random)
  const open = mixTiles(state.board, state.open, random)
  return { state: { ...state, open, random: random.state() }, events: [{ type: 'shuffled' }] }
}

/** A guess checks itself, so `submit` only moves on from a cleared board. */
export function stepList(planner: Planner, state: ListState, action: Action): Result {
  if (state.open.length === 0) {
    if (action.type !== 'submit' || state.tally.queue.length === 0) return silently(state)
    return { state: dealNext(planner, state), events: [{ type: 'dealt' }] }
  }
  switch (action.type) {
    case 'toggle':
      return toggle(planner, state, action.tile)
    case 'clear':
      if (state.selected.length === 0) return silently(state)
      return { state: { ...state, selected: [] }, events: [{ type: 'cleared' }] }
    case 'shuffle':
      return shuffle(state)
    case 'hint':
      return hint(state)
    case 'mark':
    case 'submit':
      return silently(state)
  }
}
