import { IconButton } from '@lexicade/ui-kit/button'
import { retryIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { cycleSelection } from '../input.ts'
import { inkLeft } from '../rules/round-state.ts'
import { ruleFor } from '../sim/word-rules.ts'
import { leftIcon, rightIcon } from './icons.ts'

/** As many as fit in the display of the narrowest screen. */
const SHOWN_CHARACTERS = 9

/** The last letters typed. Pressing it singles out each hanging letter in turn. */
function TypedDisplay({ game }: { game: Game }): VNode {
  const { level, route, state } = game.round.value
  const { line, selected, written, status, drops } = state.value
  const ink = inkLeft(level, state.value)
  const isOver = status === 'won' || status === 'lost' || ink === 0
  const blanks = isOver ? '' : (ruleFor(level, drops.length).pattern?.slice(line.text.length) ?? '')
  const text = line.text || (blanks ? '' : written.trimEnd())
  const end = Math.max(SHOWN_CHARACTERS, (selected ?? text.length - 1) + 1)
  const characters = [...text].map((char, at) => (at === selected ? <mark>{char}</mark> : char))
  return (
    <button
      type="button"
      class="display"
      title="Choose one letter to move"
      onClick={() => cycleSelection(game, 1)}
    >
      <span class={line.text ? 'typed' : 'typed typed-earlier'} data-caret={!isOver}>
        {characters.slice(end - SHOWN_CHARACTERS, end)}
      </span>
      {blanks && <span class="blanks">{blanks}</span>}{' '}
      <span class="meter">
        <span class={ink === 0 && status === 'lost' ? 'meter-dry' : undefined}>
          Ink <b>{ink}</b>
        </span>{' '}
        {route.kind !== 'daily' && (
          <span>
            Par <b>{level.par}</b>
          </span>
        )}
      </span>
    </button>
  )
}

export function Tray({ game }: { game: Game }): VNode {
  const round = game.round.value
  const { play, tools, level } = round
  return (
    <div class="tray">
      <TypedDisplay game={game} />
      <div class="aim">
        <IconButton
          label="Move left"
          icon={leftIcon}
          onClick={() => play({ type: 'move', steps: -1 })}
        />
        <IconButton
          label="Move right"
          icon={rightIcon}
          onClick={() => play({ type: 'move', steps: 1 })}
        />
        {tools && level.pen && <tools.PenButton round={round} />}
        <IconButton label="Retry" icon={retryIcon} onClick={() => play({ type: 'retry' })} />
      </div>
    </div>
  )
}
