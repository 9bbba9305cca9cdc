import { PLAY_NAMES } from '@lexicade/engine-core/route'
import { formatDate } from '@lexicade/engine-core/wording'
import { IconButton } from '@lexicade/ui-kit/button'
import { backIcon, hintIcon, nextIcon } from '@lexicade/ui-kit/icons'
import { HomeButton } from '@lexicade/ui-kit/more-games'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import { LEVEL_INDEX } from '../content/level-index.ts'
import type { Game, Round } from '../game.ts'
import { ratingOf } from '../rules/progress.ts'
import { TOP_RATING } from '../rules/rating.ts'
import { LevelName } from './level-name.tsx'
import { LevelsButton } from './levels-button.tsx'
import { OptionFields } from './option-fields.tsx'

const CAPTIONS: Record<string, string> = {
  shared: 'Shared level',
  replay: PLAY_NAMES.replay,
  editor: PLAY_NAMES.test,
}

function captionOf({ route, state }: Round): string | undefined {
  if (route.kind !== 'daily') return CAPTIONS[route.kind]
  const { failures, status } = state.value
  const tries =
    route.play === 'replay' ? PLAY_NAMES.replay : `Try ${failures + Number(status !== 'lost')}`
  return `${formatDate(route.date, { day: 'numeric', month: 'short' })} · ${tries}`
}

interface TopBarProps {
  game: Game
  /** Present once a hint has been earned. */
  onHint: (() => void) | undefined
}

export function TopBar({ game, onHint }: TopBarProps): VNode {
  const { saves } = game
  const { level, route } = game.round.value
  return (
    <header class="top-bar">
      <div class="top-left">
        {route.kind === 'editor' ? (
          <IconButton label="Back to the editor" icon={backIcon} onClick={game.leave} />
        ) : (
          <LevelsButton game={game} />
        )}
        <div class="title">
          <LevelName name={level.name} />
          {route.kind === 'level' ? (
            <p>
              Level {route.number}
              <Stars of={TOP_RATING} count={ratingOf(saves.progress.state.value, level.id)} />
            </p>
          ) : (
            <p>{captionOf(game.round.value)}</p>
          )}
        </div>
      </div>
      <div class="top-right">
        {route.kind === 'level' && (
          <div class="turn">
            <IconButton
              label="Previous level"
              icon={backIcon}
              aria-disabled={route.number === 1}
              onClick={() => game.turn(-1)}
            />
            <IconButton
              label="Following level"
              icon={nextIcon}
              aria-disabled={route.number === LEVEL_INDEX.length}
              onClick={() => game.turn(1)}
            />
          </div>
        )}
        {onHint && <IconButton class="hint-button" label="Hint" icon={hintIcon} onClick={onHint} />}
        <HomeButton />
        <MuteButton />
        <SettingsButton>
          <OptionFields options={saves.options} />
        </SettingsButton>
      </div>
    </header>
  )
}
