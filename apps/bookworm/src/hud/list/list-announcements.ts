import { describeClue } from '@lexicade/classroom/clue'
import type { ListGame } from '../../play/list-game.ts'
import { askedIn, asListRound } from '../../rules/list/list-state.ts'
import { explainRefusal } from '../../rules/list/list-wording.ts'
import type { RoundEvent, RoundState } from '../../rules/round-state.ts'
import { describeCell } from '../../rules/wording.ts'

function ask({ assignment, terms }: ListGame, state: RoundState): string[] {
  const item = askedIn(asListRound(state)) ?? -1
  const entry = assignment.course.material.entries[item]
  return entry ? [`Next: ${describeClue(entry)}, ${terms.of(item).letters.length} letters.`] : []
}

export function describeListEvent(
  list: ListGame,
  event: RoundEvent,
  state: RoundState,
): string[] | undefined {
  if (event.type === 'refused') return [explainRefusal(event)]
  if (event.type === 'answered') return ['Right!', ...ask(list, state)]
  if (event.type === 'scorched') return [`The fire burned ${event.points} points, and went out.`]
  if (event.type !== 'hinted' || event.path.length > 1) return undefined
  return [`It starts with ${event.word}, at ${describeCell(event.path[0] ?? 0)}.`]
}
