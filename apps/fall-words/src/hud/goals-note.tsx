import { countOf } from '@lexicade/engine-core/wording'
import { Icon } from '@lexicade/ui-kit/icon'
import { starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'

/** What each of the three stars asks for. Only large windows have room for it. */
export function GoalsNote({ par }: { par: number }): VNode {
  const goals = ['Touch every star', `Use ${countOf(par, 'letter')} or fewer`, 'Write real words']
  return (
    <ul class="goals-note" aria-label="For three stars">
      {goals.map((goal) => (
        <li>
          <Icon path={starIcon} size={18} />
          {goal}
        </li>
      ))}
    </ul>
  )
}
