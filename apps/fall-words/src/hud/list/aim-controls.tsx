import { onGameKey } from '@lexicade/engine-core/keys'
import { countOf } from '@lexicade/engine-core/wording'
import { Button, IconButton } from '@lexicade/ui-kit/button'
import { downIcon, nextIcon, retryIcon, starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { ListPlay } from '../../game.ts'
import type { WordRound } from '../../play/list/word-round.ts'
import { leftIcon, rightIcon } from '../icons.ts'

interface AimControlsProps {
  list: ListPlay
  /** Present once the list is finished. */
  onResult: (() => void) | undefined
}

/** For a pupil who cannot see the stars. */
function describeAim({ stage, state, stride }: WordRound): string {
  const { status, line } = state.value
  const steps = (stage.aimed.offset - line.offset) / stride
  if (status !== 'ready') return ''
  if (steps === 0) return 'Lined up. Press Enter to drop.'
  return `Move ${countOf(Math.abs(steps), 'step')} ${steps < 0 ? 'left' : 'right'}.`
}

export function AimControls({ list, onResult }: AimControlsProps): VNode {
  const word = list.word.value
  const isLanded = list.state.value.phase === 'landed'
  const isFalling = word.state.value.status === 'falling'

  /** It never retries, so that a second press cannot undo the first. */
  function advance(): void {
    if (onResult) onResult()
    else if (isLanded) list.dispatch({ type: 'next' })
    else word.play({ type: 'drop' })
  }

  useLayoutEffect(() =>
    onGameKey(({ key, repeat }) => {
      const isAdvance = key === 'Enter' || key === ' '
      if (isAdvance && !repeat) advance()
      return isAdvance
    }),
  )

  const [label, icon] = isLanded ? ['Next', nextIcon] : ['Drop', downIcon]
  const arrow = (name: string, path: string, steps: number): VNode => (
    <IconButton
      label={name}
      icon={path}
      aria-disabled={isLanded || isFalling}
      onClick={() => word.play({ type: 'move', steps })}
    />
  )
  return (
    <div class="list-aim">
      <div>
        {arrow('Move left', leftIcon, -1)}
        {arrow('Move right', rightIcon, 1)}
        <IconButton
          label="Retry"
          icon={retryIcon}
          aria-disabled={!isFalling}
          onClick={() => word.play({ type: 'retry' })}
        />
      </div>
      <Button variant="primary" icon={onResult ? starIcon : icon} onClick={advance}>
        {onResult ? 'Result' : label}
      </Button>
      <p class="visually-hidden" role="status">
        {!isLanded && describeAim(word)}
      </p>
    </div>
  )
}
