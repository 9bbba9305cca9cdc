import { PLAY_NAMES } from '@lexicade/engine-core/route'
import { countOf } from '@lexicade/engine-core/wording'
import { Icon } from '@lexicade/ui-kit/icon'
import { starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'

export function Panels({ game: { host, conversation } }: { game: Game }): VNode {
  const { route, content } = host.round.value
  const stars = content.starsOf(host.state.value)
  return (
    <>
      <header class="panel panel-title">
        <h1>WordWalk Classroom</h1>
        <div class="progress">
          <p>{conversation.progress.value}</p>
          <span key={stars} class="progress-star">
            <Icon path={starIcon} size={14} filled />
          </span>
          {route.kind === 'lesson' && (
            <span role="img" aria-label={countOf(stars, 'star')}>
              {stars}
            </span>
          )}
        </div>
        {route.play === 'test' && <p class="test-mark">{PLAY_NAMES.test}</p>}
        <p class="visually-hidden">The board says: {content.title}</p>
      </header>
      <p class="panel panel-help">
        Walk with the joystick or WASD. Go to the teacher and tap Interact.
      </p>
    </>
  )
}
