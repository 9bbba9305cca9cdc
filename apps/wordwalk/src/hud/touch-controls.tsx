import { Button } from '@lexicade/ui-kit/button'
import { Joystick } from '@lexicade/ui-kit/joystick'
import type { VNode } from 'preact'
import type { WalkInput } from '../input.ts'

const jumpIcon = 'M6 12l6-6 6 6M6 19l6-6 6 6'

interface TouchControlsProps {
  input: Pick<WalkInput, 'tilt' | 'jump'>
  isCompact: boolean
}

export function TouchControls({ input, isCompact }: TouchControlsProps): VNode {
  return (
    <>
      {/* The card moves the joystick, so a new one lets go of the thumb that was on the old. */}
      <Joystick key={isCompact} class="joystick-base" onTilt={input.tilt} />
      <Button
        class="jump-button"
        icon={jumpIcon}
        // A second finger makes no click.
        onPointerDown={input.jump}
        onClick={(event) => event.detail === 0 && input.jump()}
        onMouseDown={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
      >
        Jump
      </Button>
    </>
  )
}
