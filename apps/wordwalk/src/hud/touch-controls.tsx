import type { Press } from '@lexicade/engine-core/press'
import { Icon } from '@lexicade/ui-kit/icon'
import { Joystick } from '@lexicade/ui-kit/joystick'
import { usePress } from '@lexicade/ui-kit/press'
import type { VNode } from 'preact'
import type { WalkControls } from '../play/controls.ts'

const jumpIcon = 'M6 12l6-6 6 6M6 19l6-6 6 6'

interface TouchControlsProps {
  controls: WalkControls
  isCompact: boolean
}

export function TouchControls({ controls, isCompact }: TouchControlsProps): VNode {
  function jump(): Press {
    controls.jump()
    return {}
  }
  const jumpButton = usePress<HTMLButtonElement>({ down: jump, click: jump })
  return (
    <>
      {/* The card moves the joystick, so a new one lets go of the thumb that was on the old. */}
      <Joystick key={isCompact} class="joystick-base" onTilt={controls.tilt} />
      <button ref={jumpButton} type="button" class="lx-button lx-button-plain jump-button">
        <Icon path={jumpIcon} />
        Jump
      </button>
    </>
  )
}
