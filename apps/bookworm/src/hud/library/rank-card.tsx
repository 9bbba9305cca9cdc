import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Icon } from '@lexicade/ui-kit/icon'
import { nextIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Saves } from '../../play/library/standing.ts'
import { useStanding } from './hooks.ts'
import { Portrait } from './portrait.tsx'
import { RanksDialog } from './ranks-dialog.tsx'
import './ranks.css'

/** The lifetime rank and the way to the next. It opens the worm's wardrobe. */
export function RankCard({ saves }: { saves: Saves }): VNode {
  const { dialogs } = useShell()
  const { points, rank, next, outfit } = useStanding(saves).value
  const share = next ? (points - rank.points) / (next.points - rank.points) : 1
  return (
    <Button class="rank-card" onClick={() => dialogs.open(<RanksDialog saves={saves} />)}>
      <Portrait outfit={outfit} />
      <span>
        {rank.name} <i class="rank-bar" style={{ '--share': share }} />
        <small>
          {next ? `${countOf(next.points - points, 'point')} to ${next.gift}` : 'The highest rank'}
        </small>
      </span>
      <Icon path={nextIcon} />
    </Button>
  )
}
