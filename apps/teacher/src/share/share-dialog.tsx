import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { isWordList } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Game } from '../games/games.ts'
import { listIcon } from '../ui/icons.ts'
import { FileSection } from './file-section.tsx'
import { GameCard } from './game-card.tsx'
import { LinkPanel } from './link-panel.tsx'
import { makeOffer } from './offer.ts'
import { useFragment, type ShareProps } from './play-link.tsx'
import { findReachableGames } from './reachable.ts'
import { useResolved } from './use-resolved.ts'
import './share-dialog.css'

type GamesProps = ShareProps & { games: readonly Game[] }

function GameChoice({ games, ...props }: GamesProps): VNode {
  const { dialogs } = useShell()
  const { material } = props.playable
  const fragment = useFragment(props)
  const offer = useMemo(() => makeOffer(games, material), [games, material])

  const share = (chosen: readonly Game[], title: string): void =>
    dialogs.open(
      <Dialog title={title} class="share-dialog">
        <LinkPanel {...props} games={chosen} />
      </Dialog>,
    )

  return (
    <>
      <ul class="game-cards" aria-label="Games">
        {offer.games.map((game) => (
          <GameCard
            key={game.id}
            playable={props.playable}
            fragment={fragment}
            offer={{ ...offer, games: [game] }}
            onShare={() => share([game], `Share ${game.title}`)}
          />
        ))}
      </ul>
      <div class="share-others">
        <Button class="in-turn" icon={listIcon} onClick={() => share(games, 'Share games in turn')}>
          <span>
            Several games in turn
            <small>One link leads pupils through those that you tick.</small>
          </span>
        </Button>
        <FileSection {...props} />
      </div>
    </>
  )
}

/** The games that can play the material. Where there is only one, its link is shown at once. */
export function ShareDialog(props: ShareProps): VNode {
  const { material } = props.playable
  const games = useResolved(material, async () =>
    (await findReachableGames()).slice(0, isWordList(material) ? undefined : 1),
  )
  const isChoice = isWordList(material) && games?.length !== 1
  return (
    <Dialog
      title={`Share “${material.title}”`}
      class={`share-dialog ${isChoice ? 'share-games' : ''}`}
    >
      {games && isChoice && <GameChoice {...props} games={games} />}
      {games && !isChoice && <LinkPanel {...props} games={games} isOnlyWay />}
    </Dialog>
  )
}
