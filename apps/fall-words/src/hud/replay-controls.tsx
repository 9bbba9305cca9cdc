import { onGameKey } from '@lexicade/engine-core/keys'
import { Button } from '@lexicade/ui-kit/button'
import { playIcon, retryIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Game } from '../game.ts'
import './replay-controls.css'

/** A replay takes no typing, so these stand in for the keys and leave their room to the stage. */
export function ReplayControls({ game }: { game: Game }): VNode {
  useLayoutEffect(
    () =>
      onGameKey(({ key, repeat }) => {
        if (key === 'Enter' && !repeat) game.leave()
        return key === 'Enter'
      }),
    [game],
  )
  return (
    <div class="replay-controls">
      <Button icon={retryIcon} onClick={() => game.round.peek().play({ type: 'retry' })}>
        Again
      </Button>
      <Button variant="primary" icon={playIcon} onClick={game.leave}>
        Play it
      </Button>
    </div>
  )
}
