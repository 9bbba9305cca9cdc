import type { VNode } from 'preact'
import { Icon } from './icon.tsx'
import { starIcon } from './icons.ts'
import './stars.css'

interface StarsProps {
  count: number
  of: number
  size?: number
}

/** A rating. Earned stars are filled and take the colour `--star`. */
export function Stars({ count, of, size = 14 }: StarsProps): VNode {
  return (
    <span class="lx-stars" role="img" aria-label={`${count} of ${of} stars`}>
      {Array.from({ length: of }, (_, star) => (
        <span key={star} class={star < count ? 'lx-star-earned' : 'lx-star-missed'}>
          <Icon path={starIcon} size={size} filled={star < count} />
        </span>
      ))}
    </span>
  )
}
