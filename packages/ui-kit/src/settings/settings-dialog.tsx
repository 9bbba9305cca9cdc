import type { ComponentChildren, VNode } from 'preact'
import { Button, LinkButton } from '../controls/button.tsx'
import { Choice, Slider, Toggle } from '../controls/fields.tsx'
import { homeIcon, shareIcon } from '../controls/icons.ts'
import { useShell } from '../shell/context.ts'
import { Dialog } from '../shell/dialog.tsx'
import type { Settings } from './settings.ts'
import { TransferDialog } from './transfer-dialog.tsx'

const QUALITY_LABELS = { auto: 'Auto', high: 'High', medium: 'Medium', low: 'Low' }

interface SettingsDialogProps {
  hasMusic?: boolean
  children?: ComponentChildren
}

export function SettingsDialog({ hasMusic = true, children }: SettingsDialogProps): VNode {
  const { settings, dialogs, site, urlOf } = useShell()
  const bind = <Key extends keyof Settings>(
    key: Key,
  ): { value: Settings[Key]; onChange(value: Settings[Key]): void } => ({
    value: settings.state.value[key],
    onChange: (value) => settings.update((current) => ({ ...current, [key]: value })),
  })
  return (
    <Dialog title="Settings">
      <div>
        {children}
        {hasMusic && <Slider label="Music" {...bind('music')} />}
        <Slider label="Effects" {...bind('effects')} />
        <Toggle label="Reduce motion" {...bind('reduceMotion')} />
      </div>
      <Choice label="Graphics" options={QUALITY_LABELS} {...bind('quality')} />
      <div class="lx-row">
        <Button icon={shareIcon} onClick={() => dialogs.open(<TransferDialog />)}>
          Move my progress
        </Button>
        <LinkButton icon={homeIcon} href={urlOf(site.portalUrl)}>
          More games
        </LinkButton>
      </div>
      <p class="lx-note">
        {site.title} {site.version} · <a href={urlOf('licences.txt')}>Licences</a>
      </p>
    </Dialog>
  )
}
