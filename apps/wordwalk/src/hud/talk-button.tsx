import { Button } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import './talk-button.css'

const speechIcon = 'M7 4h10a4 4 0 014 4v4a4 4 0 01-4 4h-5l-5 4v-4a4 4 0 01-4-4V8a4 4 0 014-4z'

interface TalkButtonProps {
  isNear: boolean
  onTalk(): void
  onWalk(): void
}

/**
 * Far from Ms. Maya this is a way to walk to her, shown only when it has focus. One element plays
 * both parts, so that a screen reader keeps its place on arrival.
 */
export function TalkButton({ isNear, onTalk, onWalk }: TalkButtonProps): VNode {
  const label = isNear ? 'Talk to Ms. Maya' : 'Walk to Ms. Maya'
  return (
    <Button
      variant={isNear ? 'primary' : 'plain'}
      class={isNear ? 'talk-button' : 'walk-button'}
      icon={isNear ? speechIcon : undefined}
      aria-label={label}
      onClick={isNear ? onTalk : onWalk}
    >
      {label}
    </Button>
  )
}
