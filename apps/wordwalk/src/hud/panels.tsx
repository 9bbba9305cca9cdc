import { countOf } from '@lexicade/engine-core/wording'
import { Icon } from '@lexicade/ui-kit/icon'
import { starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Conversation } from '../quiz/conversation.ts'

export function Panels({ conversation }: { conversation: Conversation }): VNode {
  const { kind, title, stars } = conversation.quiz.value
  return (
    <>
      <header class="panel panel-title">
        <h1>WordWalk Classroom</h1>
        <div class="progress">
          <p>{conversation.progress.value}</p>
          <span key={stars.value} class="progress-star">
            <Icon path={starIcon} size={14} filled />
          </span>
          {kind === 'lesson' && (
            <span role="img" aria-label={countOf(stars.value, 'star')}>
              {stars.value}
            </span>
          )}
        </div>
        <p class="visually-hidden">The board says: {title}</p>
      </header>
      <p class="panel panel-help">
        Walk with the joystick or WASD. Go to the teacher and tap Interact.
      </p>
    </>
  )
}
