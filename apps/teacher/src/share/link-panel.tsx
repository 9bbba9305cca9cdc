import { LinkButton } from '@lexicade/ui-kit/button'
import { Caution } from '@lexicade/ui-kit/caution'
import { fitsQrCode } from '@lexicade/ui-kit/qr-code'
import { keepMaterial } from '@lexicade/word-data/open-material'
import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Game } from '../games/games.ts'
import { nounOf } from '../model/draft.ts'
import { expandIcon } from '../ui/icons.ts'
import { LeftOut, LocalCaution, OwnPicturesCaution } from './cautions.tsx'
import { FileSection } from './file-section.tsx'
import { LinkSection } from './link-section.tsx'
import { linkEnding, makeOffer, runOptionsOf, tickedGames } from './offer.ts'
import { PartPicker, TooLong, type ShownPart } from './part-picker.tsx'
import { useFragment, type ShareProps } from './play-link.tsx'
import { QrSection } from './qr-section.tsx'
import { inTurnUrl } from './reachable.ts'
import { GameOptions, ModeChoice, type Mode } from './run-choices.tsx'
import { useTicks } from './use-ticks.ts'

interface LinkPanelProps extends ShareProps {
  /** One game, or all that may be played in turn. */
  games: readonly Game[]
  /** No choice of games came before, so the game is introduced here, with the files. */
  isOnlyWay?: boolean
}

/** One link: the options that shape it, its QR code, and the ways to send it. */
export function LinkPanel({ library, playable: whole, games, isOnlyWay }: LinkPanelProps): VNode {
  const [ticks, onTick] = useTicks(whole.id)
  const [mode, setMode] = useState<Mode>('practice')
  const [shown, setShown] = useState<ShownPart>()
  const isProjector = mode === 'projector'
  const part = isProjector ? undefined : shown?.parts[shown.at]
  const playable = useMemo(
    () => (part ? { ...whole, isReady: false, material: part.material } : whole),
    [whole, part],
  )
  const { material } = playable
  const fragment = useFragment({ library, playable })
  const offer = useMemo(() => makeOffer(games, material), [games, material])

  const game = games.length === 1 ? offer.games[0] : undefined
  const site = game?.url ?? inTurnUrl()
  const options = runOptionsOf(offer, ticks, mode === 'practice' ? undefined : mode)
  const link = fragment && !game?.problem ? fragment + linkEnding(offer, options) : undefined
  const url = link && site + link
  const played = offer.games.filter(({ id }) => tickedGames(offer, ticks).includes(id))

  return (
    <div class="share">
      <div class="lx-stack share-code">
        {isProjector && <img class="game-picture" src={game?.picture} alt="" />}
        {part && shown && <PartPicker shown={shown} onChange={setShown} />}
        {game?.problem && <Caution>{game.problem}</Caution>}
        {url && isProjector && (
          <LinkButton
            variant="primary"
            icon={expandIcon}
            href={url}
            target="_blank"
            onClick={() => keepMaterial(material)}
          >
            Open for the projector
          </LinkButton>
        )}
        {url && !isProjector && fitsQrCode(url) && <QrSection playable={playable} url={url} />}
        {url && !isProjector && !fitsQrCode(url) && (
          <TooLong
            library={library}
            playable={playable}
            url={url}
            onSplit={part ? undefined : setShown}
          />
        )}
      </div>
      <div class="lx-stack">
        {isOnlyWay && game && (
          <div class="game-line">
            <img src={game.picture} alt="" />
            <p>
              <b>{game.title}</b> <small>{game.task}</small>
            </p>
          </div>
        )}
        {game?.id === 'wordwalk' && <ModeChoice mode={mode} onChange={setMode} />}
        <GameOptions {...{ offer, ticks, onTick }} />
        {played.map((each) => (
          <LeftOut key={each.id} game={each} />
        ))}
        {!isProjector && <OwnPicturesCaution material={material} />}
        {link && !isProjector && <LinkSection {...{ material, site, link, options }} />}
        {isOnlyWay && <FileSection library={library} playable={whole} />}
        {!isProjector && <LocalCaution url={site} />}
        {!isProjector && !whole.isReady && (
          <p class="lx-note">
            The link holds the {nounOf(material)} as it is now: share again after a change.
          </p>
        )}
      </div>
    </div>
  )
}
