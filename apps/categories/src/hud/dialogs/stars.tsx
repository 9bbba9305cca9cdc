import { Icon } from '@lexicade/ui-kit/icon'
import { starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { MOST_STARS } from '../../rules/statistics.ts'
import './stars.css'

export function Stars({ count, size }: { count: number; size: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${MOST_STARS} stars`}>
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <span key={star} class={star < count ? 'star-earned' : 'star-missed'}>
          <Icon path={starIcon} size={size} filled={star < count} />
        </span>
      ))}
    </span>
  )
}
