import { MarkedSpelling } from '@lexicade/classroom/marked-spelling'
import { disposeAll } from '@lexicade/engine-core/listen'
import { checkSpelling } from '@lexicade/word-data/spelling'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { rowsToSpare } from '../../rules/fire.ts'
import { asListRound, type ListRound } from '../../rules/list/list-state.ts'
import { explainRefusal } from '../../rules/list/list-wording.ts'
import type { Term } from '../../rules/list/terms.ts'
import type { RoundEvent } from '../../rules/round-state.ts'
import type { Verdict } from '../../rules/verdict.ts'
import { FATAL_WORD, formatScore, LOOKING_UP } from '../../rules/wording.ts'
import type { ListProps } from './list-page.tsx'

type Refused = Extract<RoundEvent, { type: 'refused' }>
type Note = [text: string, tone?: 'good' | 'bad']

function noteOn(verdict: Verdict, { board, hint, moves }: ListRound): Note {
  if (verdict.isUnfinished || verdict.status === 'short') return ['Keep going...']
  if (verdict.status === 'valid') {
    const points = `+${formatScore(verdict.points)}`
    return verdict.isFatal ? [`${points}, ${FATAL_WORD}`, 'bad'] : [`A snack: ${points}`, 'good']
  }
  if (verdict.status === 'attempt') return ['Is that it? Feed me!']
  if (verdict.status !== 'empty') return ['Too long', 'bad']
  if (rowsToSpare(board) === 1) return ['Use the burning tile now!', 'bad']
  if (hint) return [hint.length > 1 ? 'Follow the blue trail.' : 'Start at the blue tile.']
  if (rowsToSpare(board) < Infinity) return ['Any word puts a fire out.']
  return [moves === 0 ? 'Drag, tap or type my word.' : 'Other words score too.']
}

/** One line under the blanks. Why a word was refused stays there until the pupil starts again. */
export function ListNote({
  game: { host, speller, isLookingUp },
  term,
}: ListProps & { term: Term }): VNode {
  const refused = useSignal<Refused | undefined>(undefined)
  useLayoutEffect(() => {
    return disposeAll(
      host.onEvent((event) => (refused.value = event.type === 'refused' ? event : undefined)),
      speller.onEdit(() => (refused.value = undefined)),
    )
  }, [])

  if (isLookingUp.value) return <p class="list-note">{LOOKING_UP}</p>
  const event = refused.value
  if (event?.reason === 'misspelling') {
    return (
      <p class="list-note" data-tone="bad">
        Nearly! <MarkedSpelling spelling={checkSpelling(event.word, [term.letters])} />
      </p>
    )
  }
  const [text, tone] = event
    ? [explainRefusal(event), 'bad']
    : noteOn(speller.verdict.value, asListRound(host.state.value))
  return (
    <p class="list-note" data-tone={tone}>
      {text}
    </p>
  )
}
