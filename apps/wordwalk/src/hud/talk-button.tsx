import { Button } from '@lexicade/ui-kit/button'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { TO_TEACHER } from '../sim/guide.ts'
import './talk-button.css'

const speechIcon = 'M7 4h10a4 4 0 014 4v4a4 4 0 01-4 4h-5l-5 4v-4a4 4 0 01-4-4V8a4 4 0 014-4z'

/**
 * Far from Ms. Maya this is a way to walk to her, shown only when it has focus. One element plays
 * both parts, so that a screen reader keeps its place on arrival.
 */
export function TalkButton({ game, isNear }: { game: Game; isNear: boolean }): VNode {
  const { conversation, simulation } = game
  const label = isNear ? 'Talk to Ms. Maya' : 'Walk to Ms. Maya'
  const isOpen = conversation.card.value !== undefined
  return (
    // Focus returns beside the button, not onto it, so that Space still jumps.
    <div
      class={game.isFlat.value ? 'hud-centre hud-aside' : 'hud-centre'}
      tabindex={-1}
      data-focus-home={!isOpen || undefined}
    >
      {!isOpen && (
        <Button
          variant={isNear ? 'primary' : 'plain'}
          class={isNear ? 'talk-button' : 'walk-button'}
          icon={isNear ? speechIcon : undefined}
          aria-label={label}
          onClick={isNear ? conversation.open : () => simulation.walkTo(TO_TEACHER)}
        >
          {label}
        </Button>
      )}
    </div>
  )
}
