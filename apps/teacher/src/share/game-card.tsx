import { countOf } from '@lexicade/engine-core/wording'
import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { warningIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import type { Game } from '../games/games.ts'
import type { Playable } from '../library/library.ts'
import { qrIcon } from '../ui/icons.ts'
import { LeftOut } from './cautions.tsx'
import { linkEnding, runOptionsOf, type Offer } from './offer.ts'
import { PlayLink } from './play-link.tsx'
import { useTicks } from './use-ticks.ts'
import './game-card.css'

interface GameCardProps {
  playable: Playable
  fragment: string | undefined
  /** Of this game alone. */
  offer: Offer<Game>
  onShare(): void
}

export function GameCard({ playable, fragment, offer, onShare }: GameCardProps): VNode | null {
  const { dialogs } = useShell()
  const [ticks] = useTicks(playable.id)
  const [game] = offer.games
  if (!game) return null
  const { title, task, picture, url, problem, leftOut } = game
  const ending = linkEnding(offer, runOptionsOf(offer, ticks))

  const showLeftOut = (): void =>
    dialogs.open(
      <Dialog title={title}>
        <LeftOut game={game} />
      </Dialog>,
    )

  return (
    <li class={problem ? 'game-card game-card-unable' : 'game-card'} aria-label={title}>
      <img src={picture} alt="" />
      <div class="game-text">
        <h3>{title}</h3>
        <p class="lx-note">{problem ?? task}</p>
      </div>
      {leftOut.length > 0 && (
        <Button class="left-out" icon={warningIcon} onClick={showLeftOut}>
          Leaves out {countOf(leftOut.length, 'word')}
        </Button>
      )}
      {!problem && (
        <div class="game-actions">
          <PlayLink
            material={playable.material}
            site={url}
            fragment={fragment && fragment + ending}
          />
          <Button variant="primary" icon={qrIcon} aria-label={`Share ${title}`} onClick={onShare}>
            Share
          </Button>
        </div>
      )}
    </li>
  )
}
