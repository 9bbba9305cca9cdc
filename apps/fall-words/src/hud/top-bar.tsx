import { IconButton } from '@lexicade/ui-kit/button'
import { backIcon, gridIcon, hintIcon, nextIcon } from '@lexicade/ui-kit/icons'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import type { Occasion } from '../play/game.ts'
import { ratingOf } from '../rules/progress.ts'
import { TOP_RATING } from '../rules/rating.ts'
import { LevelName } from './level-name.tsx'
import { OptionFields } from './option-fields.tsx'
import type { Services } from './services.ts'

const CAPTIONS: Record<Exclude<Occasion['kind'], 'story'>, string> = {
  shared: 'Shared level',
  replay: 'Replay',
  draft: 'Draft',
  trial: 'Test play',
}

interface TopBarProps extends Pick<Services, 'game' | 'saves' | 'screens'> {
  /** Present once a hint has been earned. */
  onHint: (() => void) | undefined
}

export function TopBar({ game, saves, screens, onHint }: TopBarProps): VNode {
  const { level, occasion } = game.round.value
  return (
    <header class="top-bar">
      <div class="top-left">
        {occasion.kind === 'trial' ? (
          <IconButton label="Back to the editor" icon={backIcon} onClick={occasion.leave} />
        ) : (
          <IconButton label="Levels" icon={gridIcon} onClick={screens.showLevels} />
        )}
        <div class="title">
          <LevelName name={level.name} />
          {occasion.kind === 'story' ? (
            <p>
              Level {occasion.index + 1}
              <Stars of={TOP_RATING} count={ratingOf(saves.progress.state.value, level.id)} />
            </p>
          ) : (
            <p>{CAPTIONS[occasion.kind]}</p>
          )}
        </div>
      </div>
      <div class="top-right">
        {occasion.kind === 'story' && (
          <div class="turn">
            <IconButton
              label="Previous level"
              icon={backIcon}
              aria-disabled={occasion.index === 0}
              onClick={() => game.turn(-1)}
            />
            <IconButton
              label="Following level"
              icon={nextIcon}
              aria-disabled={level === game.levels.at(-1)}
              onClick={() => game.turn(1)}
            />
          </div>
        )}
        {onHint && <IconButton class="hint-button" label="Hint" icon={hintIcon} onClick={onHint} />}
        <MuteButton />
        <SettingsButton>
          <OptionFields options={saves.options} />
        </SettingsButton>
      </div>
    </header>
  )
}
