import { Icon } from '@lexicade/ui-kit/icon'
import { checkIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { MEDALS, shortScore, type Targets } from '../../rules/daily/medals.ts'
import { formatScore } from '../../rules/wording.ts'
import './medal-row.css'

/** The three targets, each ticked once `score` has reached it. */
export function MedalRow({ targets, score }: { targets?: Targets; score: number }): VNode {
  return (
    <ul class="medal-row" aria-label="Medals" aria-busy={!targets}>
      {MEDALS.map((medal, rank) => {
        const target = targets?.[rank]
        const isEarned = target !== undefined && score >= target
        const status = target
          ? `${formatScore(target)}${isEarned ? ', earned' : ''}`
          : 'not set yet'
        return (
          <li
            key={medal}
            data-medal={medal}
            data-earned={isEarned}
            aria-label={`${medal}: ${status}`}
          >
            <i class="medal">{isEarned && <Icon path={checkIcon} />}</i>
            <span>{target ? shortScore(target) : '…'}</span>
          </li>
        )
      })}
    </ul>
  )
}
