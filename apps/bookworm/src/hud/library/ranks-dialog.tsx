import { Button } from '@lexicade/ui-kit/button'
import { Dialog } from '@lexicade/ui-kit/dialog'
import type { VNode } from 'preact'
import { RANKS, type Rank } from '../../content/library/ranks.ts'
import type { Saves } from '../../play/library/standing.ts'
import { POINTS } from '../../rules/library/standing.ts'
import { formatScore } from '../../rules/wording.ts'
import { useStanding } from './hooks.ts'
import { Portrait } from './portrait.tsx'

/** Every rank. The worm can wear the outfit of any that has been earned. */
export function RanksDialog({ saves }: { saves: Saves }): VNode {
  const { points, rank: highest, outfit } = useStanding(saves).value

  function rankButton(rank: Rank): VNode {
    const [isEarned, isWorn] = [rank.points <= points, rank.id === outfit]
    const choice = rank === highest ? undefined : rank.id
    const invitation = isWorn ? 'Wearing' : 'Wear'
    return (
      <Button
        key={rank.id}
        variant={isWorn ? 'primary' : 'plain'}
        aria-pressed={isWorn}
        disabled={!isEarned}
        onClick={() => saves.library.save.update((library) => ({ ...library, outfit: choice }))}
      >
        <Portrait outfit={rank.id} />
        <span>
          {rank.name} <small>{isEarned ? invitation : `${formatScore(rank.points)} points`}</small>
        </span>
      </Button>
    )
  }

  return (
    <Dialog title="Ranks and outfits" size="wide">
      <p>
        <b>Your points: {formatScore(points)}.</b> Each word that you play for the first time earns{' '}
        {POINTS.word}, a daily {POINTS.daily}, a new top level {POINTS.level}, and a complete book{' '}
        {POINTS.book}.
      </p>
      <div class="wardrobe">{RANKS.map(rankButton)}</div>
    </Dialog>
  )
}
