import { Button } from '@lexicade/ui-kit/button'
import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon, editIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { MARKS, type Mark } from '../rules/marks.ts'
import { MARK_LOOKS } from '../view/marks.ts'
import { groupColour } from '../view/palette.ts'

type PenProps = Pick<Game, 'pen'>

export function MarkPin({ mark }: { mark: Mark }): VNode {
  return (
    <span class="mark-pin" style={{ '--group': groupColour(mark - 1) }}>
      <Icon path={MARK_LOOKS[mark].shape} size={12} filled />
    </span>
  )
}

/** Switches taps between selecting and marking. */
export function MarkButton({ pen }: PenProps): VNode {
  const isMarking = pen.value !== undefined
  return (
    <Button
      variant={isMarking ? 'primary' : 'plain'}
      icon={isMarking ? checkIcon : editIcon}
      onClick={() => (pen.value = isMarking ? undefined : MARKS[0])}
    >
      {isMarking ? 'Done' : 'Mark'}
    </Button>
  )
}

/** Takes the coach's place while the player is marking. */
export function MarkPalette({ pen }: PenProps): VNode {
  return (
    <div class="coach mark-palette" role="group" aria-label="Marks">
      <p>Tap to mark</p>
      {MARKS.map((mark) => (
        <Button
          key={mark}
          aria-label={MARK_LOOKS[mark].name}
          aria-pressed={pen.value === mark}
          style={{ '--face': groupColour(mark - 1) }}
          onClick={() => (pen.value = mark)}
        >
          <Icon path={MARK_LOOKS[mark].shape} size={20} filled />
        </Button>
      ))}
    </div>
  )
}
