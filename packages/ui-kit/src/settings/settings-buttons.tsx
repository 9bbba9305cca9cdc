import type { VNode } from 'preact'
import { IconButton } from '../controls/button.tsx'
import { mutedIcon, settingsIcon, soundIcon } from '../controls/icons.ts'
import { useShell } from '../shell/context.ts'
import type { SettingsContent } from './settings-dialog.tsx'

export function MuteButton(props: { class?: string }): VNode {
  const { settings } = useShell()
  const { muted } = settings.state.value
  return (
    <IconButton
      class={props.class}
      label="Mute"
      aria-pressed={muted}
      icon={muted ? mutedIcon : soundIcon}
      onClick={() => settings.update((current) => ({ ...current, muted: !muted }))}
    />
  )
}

export function SettingsButton({
  class: extra,
  ...content
}: SettingsContent & { class?: string }): VNode {
  const { dialogs } = useShell()
  const load = (): Promise<VNode> =>
    import('./settings-dialog.tsx').then(({ SettingsDialog }) => <SettingsDialog {...content} />)
  return (
    <IconButton
      class={extra}
      label="Settings"
      icon={settingsIcon}
      onClick={() => dialogs.openLoaded(load)}
    />
  )
}
