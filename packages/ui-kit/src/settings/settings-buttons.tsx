import type { ComponentChildren, VNode } from 'preact'
import { IconButton } from '../controls/button.tsx'
import { mutedIcon, settingsIcon, soundIcon } from '../controls/icons.ts'
import { useShell } from '../shell/context.ts'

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

interface SettingsButtonProps {
  class?: string
  hasMusic?: boolean
  /** The game's own settings. Wrap them in a component, so that they follow their signals. */
  children?: ComponentChildren
}

export function SettingsButton({ class: extra, ...content }: SettingsButtonProps): VNode {
  const { dialogs } = useShell()
  async function open(): Promise<void> {
    const { SettingsDialog } = await import('./settings-dialog.tsx')
    if (!dialogs.isOpen.peek()) dialogs.open(<SettingsDialog {...content} />)
  }
  return <IconButton class={extra} label="Settings" icon={settingsIcon} onClick={open} />
}
