import { countOf } from '@lexicade/engine-core/wording'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { ListRound } from '../../game.ts'
import { clueOn, columnsOf, isCovered, itemsByGroup } from '../../rules/list/board.ts'
import { hintedGroup, isFinished, type ListState } from '../../rules/list/state.ts'
import { hintLines, verdictOn } from '../../rules/list/wording.ts'
import { Advice } from '../advice.tsx'

function afterBoard(state: ListState): string[] {
  if (isFinished(state)) return ['Every word done!']
  const returning = itemsByGroup(state.board)
    .flat()
    .filter((item) => state.tally.queue.includes(item))
  if (returning.length === 0) return ['Board cleared!']
  return ['Board cleared!', `${countOf(returning.length, 'word')} will come back`]
}

function instructionFor({ board, open, selected }: ListState, hasVoice: boolean): string {
  if (board.kind === 'groups') {
    return `Pick ${columnsOf(board) === 3 ? 'three' : 'four'} that go together`
  }
  if (selected.some((tile) => isCovered(board, tile))) return 'Now pick that word'
  const clues = new Set(open.map((tile) => clueOn(board, tile)))
  if (clues.has('sound') && hasVoice) return 'Pick a blue tile, and listen'
  if (clues.has('sound') || clues.has('glimpse')) return 'Pick a blue tile, and look quickly'
  if (clues.has('picture') && clues.has('meaning')) return 'Join each word to its blue tile'
  return `Join each word to its ${clues.has('picture') ? 'picture' : 'meaning'}`
}

/** The line below the board, and the run of right guesses. */
export function ListCoach({ round }: { round: ListRound }): VNode {
  const { list, hasVoice } = round.content
  const state = round.state.value
  const verdict = useSignal<string | undefined>(undefined)
  useLayoutEffect(() => {
    verdict.value = undefined
    return round.onEvent((event) => (verdict.value = verdictOn(event, round.state.peek().board)))
  }, [round, verdict])

  const hinted = hintedGroup(state)
  function advise(): string[] {
    if (state.open.length === 0) return afterBoard(state)
    if (hinted !== undefined) return hintLines(list, state, hinted)
    return [instructionFor(state, hasVoice.value)]
  }

  return (
    <Advice lines={advise()} verdict={verdict.value} hinted={hinted}>
      {state.streak > 1 && (
        <p key={state.streak} class="mistakes streak">
          <b>{state.streak}</b> in a row
        </p>
      )}
    </Advice>
  )
}
