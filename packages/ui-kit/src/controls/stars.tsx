import type { VNode } from 'preact'
import { Icon } from './icon.tsx'
import { starIcon } from './icons.ts'
import './stars.css'

/** From this size up, a star is a prize: it is brighter, and lands with a spin. */
const PRIZE_SIZE = 32

interface StarProps {
  isEarned: boolean
  size: number
  /** Its turn to land, counted from 0. */
  order?: number
}

/** An earned star takes the colour `--star`. */
export function Star({ isEarned, size, order = 0 }: StarProps): VNode {
  const earned = size < PRIZE_SIZE ? 'lx-star-earned' : 'lx-star-earned lx-star-prize'
  return (
    <span class={`lx-star ${isEarned ? earned : 'lx-star-missed'}`} style={{ '--order': order }}>
      <Icon path={starIcon} size={size} filled={isEarned} />
    </span>
  )
}

interface StarsProps {
  count: number
  of: number
  size?: number
}

/** A rating. */
export function Stars({ count, of, size = 14 }: StarsProps): VNode {
  return (
    <span class="lx-stars" role="img" aria-label={`${count} of ${of} stars`}>
      {Array.from({ length: of }, (_, star) => (
        <Star key={star} isEarned={star < count} size={size} order={star} />
      ))}
    </span>
  )
}
