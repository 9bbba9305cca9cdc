import { countOf } from '@lexicade/engine-core/wording'
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { verdictOn } from '../announcements.ts'
import { GROUP_COUNT } from '../content/puzzle.ts'
import { groupColour } from '../palette.ts'
import type { Round } from '../round.ts'
import {
  countMistakes,
  foundGroups,
  isOver,
  MISTAKE_LIMIT,
  mistakesLeft,
  type Game,
} from '../rules/game.ts'
import { openHints } from '../rules/hints.ts'
import type { Table } from '../table.ts'
import { hintLines } from '../wording.ts'

/** Past this many characters, a hint is set smaller. */
const LONG_ADVICE = 56

function adviceFor({ puzzle, state }: Round): string[] {
  const game = state.value
  const hint = openHints(game).at(-1)
  const left = GROUP_COUNT - foundGroups(game).length
  if (isOver(game)) return [game.isLost ? 'Here are the answers' : 'All four groups found!']
  if (hint) return hintLines(puzzle, hint)
  return [left === GROUP_COUNT ? 'Pick four that go together' : `${countOf(left, 'group')} to go`]
}

function Mistakes({ game, isLimited }: { game: Game; isLimited: boolean }): VNode {
  if (!isLimited) {
    return (
      <p class="mistakes">
        <b>{countMistakes(game)}</b> {countMistakes(game) === 1 ? 'mistake' : 'mistakes'}
      </p>
    )
  }
  const left = mistakesLeft(game)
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

/** The line below the board: what to do, the latest hint, or what was wrong with a guess. */
export function Coach({ table }: { table: Table }): VNode {
  const round = table.round.value
  const game = round.state.value
  const verdict = useSignal<string | undefined>(undefined)
  useLayoutEffect(() => {
    verdict.value = undefined
    return round.onEvent((event) => (verdict.value = verdictOn(event)))
  }, [round, verdict])

  const lines = verdict.value ? [verdict.value] : adviceFor(round)
  const text = lines.join(' ')
  const hint = verdict.value || isOver(game) ? undefined : openHints(game).at(-1)
  return (
    <div
      class={verdict.value || hint ? 'coach coach-news' : 'coach'}
      style={{ '--news': hint ? groupColour(hint.group) : 'var(--accent)' }}
    >
      <p key={text} class={`advice ${text.length > LONG_ADVICE ? 'advice-long' : ''}`}>
        {lines.map((line) => (
          <span key={line}>{line}</span>
        ))}
      </p>
      <Mistakes game={game} isLimited={table.options.state.value.limitsMistakes} />
    </div>
  )
}
