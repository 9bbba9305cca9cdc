import { IconButton } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Toggle } from '@lexicade/ui-kit/fields'
import { gridIcon } from '@lexicade/ui-kit/icons'
import { HomeButton } from '@lexicade/ui-kit/more-games'
import { MuteButton, SettingsButton } from '@lexicade/ui-kit/settings-buttons'
import type { ComponentChildren, VNode } from 'preact'
import type { Game } from '../game.ts'
import type { Preferences, Saves } from '../save.ts'

const SETTINGS: [key: keyof Preferences, label: string, note: string][] = [
  ['keepCardOpen', 'Keep the card open', 'Read each answer at your own pace'],
  ['answersFromCard', 'Answer from the card', 'Do lessons with no walking or jumping'],
]

function CardSettings({ preferences }: Pick<Saves, 'preferences'>): VNode {
  return (
    <>
      {SETTINGS.map(([key, label, note]) => (
        <Toggle
          key={key}
          label={label}
          note={note}
          value={preferences.state.value[key] ?? false}
          onChange={(value) => preferences.update((before) => ({ ...before, [key]: value }))}
        />
      ))}
    </>
  )
}

export function Toolbar({ game, children }: { game: Game; children?: ComponentChildren }): VNode {
  const { dialogs } = useShell()
  const loadLessons = (): Promise<VNode> =>
    import('./lesson/lessons-dialog.tsx').then(({ LessonsDialog }) => <LessonsDialog game={game} />)

  return (
    <div class="toolbar-icons">
      {children}
      <IconButton
        class="lx-not-in-package"
        label="Lessons"
        icon={gridIcon}
        onClick={() => dialogs.openLoaded(loadLessons)}
      />
      <HomeButton />
      <MuteButton />
      <SettingsButton hasMusic={false}>
        <CardSettings preferences={game.saves.preferences} />
      </SettingsButton>
    </div>
  )
}
