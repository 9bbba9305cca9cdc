import type { ComponentChildren, VNode } from 'preact'
import { MoreGamesButton } from '../arcade/more-games.tsx'
import { Button } from '../controls/button.tsx'
import { bindField, Choice, Slider, Toggle } from '../controls/fields.tsx'
import { shareIcon } from '../controls/icons.ts'
import { useShell } from '../shell/context.ts'
import { Dialog } from '../shell/dialog.tsx'
import { TransferDialog } from './transfer-dialog.tsx'

const fullScreenIcon = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5'
const QUALITY_LABELS = { auto: 'Auto', high: 'High', medium: 'Medium', low: 'Low' }

export interface SettingsContent {
  hasMusic?: boolean
  /** Whom the game must name, shown beside its version. */
  credits?: string
  /** The game's own settings. Wrap them in a component, so that they follow their signals. */
  children?: ComponentChildren
}

export function SettingsDialog({ hasMusic = true, credits, children }: SettingsContent): VNode {
  const { settings, dialogs, site, stageElement, urlOf } = useShell()

  function toggleFullScreen(): void {
    // A modal dialog would be left below the page, which goes into the top layer.
    dialogs.closeAll()
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()
    change.catch(() => {})
  }

  return (
    <Dialog title="Settings" columns>
      <div>
        {children}
        {hasMusic && <Slider label="Music" {...bindField(settings, 'music')} />}
        <Slider label="Effects" {...bindField(settings, 'effects')} />
        <Toggle label="Reduce motion" {...bindField(settings, 'reduceMotion')} />
      </div>
      <div class="lx-stack">
        {!stageElement.hasAttribute('data-no-webgl') && (
          <Choice label="Graphics" options={QUALITY_LABELS} {...bindField(settings, 'quality')} />
        )}
        <div class="lx-row">
          {parent !== window && document.fullscreenEnabled && (
            <Button icon={fullScreenIcon} onClick={toggleFullScreen}>
              {document.fullscreenElement ? 'Leave full screen' : 'Full screen'}
            </Button>
          )}
          <Button icon={shareIcon} onClick={() => dialogs.open(<TransferDialog />)}>
            Move my progress
          </Button>
          <MoreGamesButton />
        </div>
        <p class="lx-note">
          {site.title} {site.version} · <a href={urlOf('licences.txt')}>Licences</a>
          {credits && <br />}
          {credits}
        </p>
      </div>
    </Dialog>
  )
}
