import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { bindField, Toggle } from '@lexicade/ui-kit/fields'
import { gridIcon } from '@lexicade/ui-kit/icons'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { VNode } from 'preact'
import type { Game } from '../game.ts'
import { NewPupilButton } from './new-pupil.tsx'

function CardSetting({ preferences }: Pick<Game, 'preferences'>): VNode {
  return (
    <Toggle
      label="Keep the card open"
      note="Read each answer at your own pace"
      {...bindField(preferences, 'keepCardOpen')}
    />
  )
}

export function Toolbar({ game }: { game: Game }): VNode {
  const { dialogs } = useShell()
  const { kind, play } = game.host.round.value.route
  const loadLessons = (): Promise<VNode> =>
    import('./lessons-dialog.tsx').then(({ LessonsDialog }) => <LessonsDialog game={game} />)

  return (
    <div class="toolbar">
      {kind === 'lesson' && play === 'first' && <NewPupilButton game={game} />}
      <div class="toolbar-icons">
        <IconButton
          label="Lessons"
          icon={gridIcon}
          onClick={() => dialogs.openLoaded(loadLessons)}
        />
        <MuteButton />
        <SettingsButton hasMusic={false}>
          <CardSetting preferences={game.preferences} />
        </SettingsButton>
      </div>
    </div>
  )
}
