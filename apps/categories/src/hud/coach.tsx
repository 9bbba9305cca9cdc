import { countOf, plural } from '@lexicade/engine-core/wording'
import { IconButton } from '@lexicade/ui-kit/button'
import { nextIcon } from '@lexicade/ui-kit/icons'
import { GROUP_COUNT } from '@lexicade/word-data/puzzle'
import { useSignal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { verdictOn } from '../announcements.ts'
import type { Game, Round } from '../game.ts'
import { openHints, type Hint } from '../rules/hints.ts'
import {
  countMistakes,
  foundGroups,
  isOver,
  MISTAKE_LIMIT,
  mistakesLeft,
  type RoundState,
} from '../rules/round-state.ts'
import { hintLines } from '../rules/wording.ts'
import { groupColour } from '../view/palette.ts'

/** Past this many characters, a hint is set smaller. */
const LONG_ADVICE = 56
const MAX_ADVICE = 90

function adviceFor(round: Round, hint: Hint | undefined): string[] {
  const [puzzle, state] = [round.content, round.state.value]
  const left = GROUP_COUNT - foundGroups(state).length
  if (isOver(state)) return [state.isLost ? 'Here are the answers' : 'All four groups found!']
  if (hint) {
    const lines = hintLines(puzzle, hint)
    // The second line names two tiles that are marked anyway.
    return lines.join('').length > MAX_ADVICE ? lines.slice(0, 1) : lines
  }
  return [left === GROUP_COUNT ? 'Pick four that go together' : `${countOf(left, 'group')} to go`]
}

function Mistakes({ state, isLimited }: { state: RoundState; isLimited: boolean }): VNode {
  if (!isLimited) {
    return (
      <p class="mistakes">
        <b>{countMistakes(state)}</b> {plural(countMistakes(state), 'mistake')}
      </p>
    )
  }
  const left = mistakesLeft(state)
  return (
    <p class="mistakes">
      <span class="pips" aria-hidden="true">
        {Array.from({ length: MISTAKE_LIMIT }, (_, pip) => (
          <i key={pip} class={pip < left ? '' : 'spent'} />
        ))}
      </span>
      {left} left<span class="visually-hidden"> of {MISTAKE_LIMIT} mistakes</span>
    </p>
  )
}

interface AdviceProps {
  lines: readonly string[]
  /** It takes the place of the lines. */
  verdict: string | undefined
  /** The group whose colour the lines take. */
  hinted: number | undefined
  children: ComponentChildren
}

export function Advice({ lines, verdict, hinted, children }: AdviceProps): VNode {
  const shown = verdict ? [verdict] : lines
  const text = shown.join(' ')
  return (
    <div
      class={verdict || hinted !== undefined ? 'coach coach-news' : 'coach'}
      style={{ '--news': verdict || hinted === undefined ? 'var(--accent)' : groupColour(hinted) }}
    >
      <p key={text} class={`advice ${text.length > LONG_ADVICE ? 'advice-long' : ''}`}>
        {shown.map((line) => (
          <span key={line}>{line}</span>
        ))}
      </p>
      {children}
    </div>
  )
}

/** The line below the board: what to do, the latest hint, or what was wrong with a guess. */
export function Coach({ game, round }: { game: Game; round: Round }): VNode {
  const state = round.state.value
  const verdict = useSignal<string | undefined>(undefined)
  const stepsBack = useSignal(0)
  useLayoutEffect(() => {
    verdict.value = undefined
    return round.onEvent((event) => {
      verdict.value = verdictOn(event)
      if (event.type === 'hinted') stepsBack.value = 0
    })
  }, [round, verdict, stepsBack])

  const hints = openHints(state)
  const hint = hints.at(-1 - (stepsBack.value % hints.length))
  const isLimited = game.options.state.value.limitsMistakes
  const showsHint = hint && !verdict.value
  return (
    <Advice lines={adviceFor(round, hint)} verdict={verdict.value} hinted={hint?.group}>
      {showsHint && hints.length > 1 && (
        <IconButton label="Other hints" icon={nextIcon} onClick={() => stepsBack.value++} />
      )}
      {(!showsHint || isLimited) && <Mistakes state={state} isLimited={isLimited} />}
    </Advice>
  )
}
