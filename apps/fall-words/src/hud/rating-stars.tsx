import { Icon } from '@lexicade/ui-kit/icon'
import { starIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { TOP_RATING } from '../rules/rating.ts'

export function RatingStars({ rating, size = 14 }: { rating: number; size?: number }): VNode {
  return (
    <span class="rating" role="img" aria-label={`${rating} of ${TOP_RATING} stars`}>
      {Array.from({ length: TOP_RATING }, (_, at) => (
        <span class={at < rating ? 'star-earned' : 'star-open'}>
          <Icon path={starIcon} size={size} filled={at < rating} />
        </span>
      ))}
    </span>
  )
}
