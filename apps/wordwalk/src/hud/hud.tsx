import { useBoxes } from '@lexicade/ui-kit/boxes'
import type { HudProps } from '@lexicade/ui-kit/game'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import type { Layout } from '../view/scene.ts'
import { EndingCard } from './ending-card.tsx'
import { Panels } from './panels.tsx'
import { QuestionCard } from './question-card.tsx'
import { TalkButton } from './talk-button.tsx'
import { Toolbar } from './toolbar.tsx'
import { TouchControls } from './touch-controls.tsx'
import { useWhoIsPlaying } from './who-is-playing.tsx'
import './theme.css'
import './hud.css'

export function Hud({ game, onLayout }: HudProps<Game, Layout>): VNode {
  const { conversation } = game
  const card = conversation.card.value
  const isOpen = card !== undefined
  const root = useBoxes({ slot: '.card-slot' }, ({ slot }) =>
    onLayout({ cardTop: slot.height > 0 ? slot.top / innerHeight : 1 }),
  )
  useWhoIsPlaying(game)

  return (
    <div ref={root} class={isOpen ? 'hud hud-with-card' : 'hud'}>
      <Panels game={game} />
      {/* Focus returns beside the Talk button, not onto it, so that Space still jumps. */}
      <div class="hud-centre" tabindex={-1} data-focus-home>
        {!isOpen && (
          <TalkButton
            isNear={game.isNearTeacher.value}
            onTalk={conversation.open}
            onWalk={game.simulation.walkToTeacher}
          />
        )}
      </div>
      <div class="card-slot">
        {card?.kind === 'question' && <QuestionCard {...card} game={game} />}
        {card?.kind === 'ending' && <EndingCard result={card.result} game={game} />}
      </div>
      <Toolbar game={game} />
      <TouchControls controls={game.controls} isCompact={isOpen} />
    </div>
  )
}
