import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { plusIcon } from '@lexicade/ui-kit/icons'
import type { VNode } from 'preact'
import { qrIcon } from '../ui/icons.ts'
import { unlockBeep } from './beep.ts'
import { PasteDialog } from './paste-dialog.tsx'
import { loadQrReader } from './qr-reader.ts'
import { ScanDialog } from './scan-dialog.tsx'
import type { CollectProps } from './tally-view.tsx'

export function CollectButtons(props: CollectProps): VNode {
  const { dialogs } = useShell()

  function openScanner(): void {
    unlockBeep()
    void dialogs.openLoaded(async () => <ScanDialog {...props} read={await loadQrReader()} />)
  }

  return (
    <div class="collect-buttons lx-row on-wall">
      <Button variant="primary" icon={qrIcon} onClick={openScanner}>
        Scan
      </Button>
      <Button icon={plusIcon} onClick={() => dialogs.open(<PasteDialog {...props} />)}>
        Add results
      </Button>
    </div>
  )
}
