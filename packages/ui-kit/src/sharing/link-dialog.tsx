import type { ComponentChildren, VNode } from 'preact'
import { Button } from '../controls/button.tsx'
import { linkIcon, shareIcon } from '../controls/icons.ts'
import { useShell } from '../shell/context.ts'
import { Dialog } from '../shell/dialog.tsx'
import { fitsQrCode, QrCode } from './qr-code.tsx'
import { copyText, SelectableText, shareText } from './share.tsx'
import './link-dialog.css'

interface LinkDialogProps {
  title: string
  url: string
  children?: ComponentChildren
}

/** A link to copy or share, with its QR code where one would scan. */
export function LinkDialog({ title, url, children }: LinkDialogProps): VNode {
  const shell = useShell()
  const hasCode = fitsQrCode(url)
  const actions = (
    <>
      {'share' in navigator && (
        <Button icon={shareIcon} onClick={() => shareText(shell, url)}>
          Share
        </Button>
      )}
      <Button variant="primary" icon={linkIcon} onClick={() => copyText(shell, url)}>
        Copy link
      </Button>
    </>
  )
  return (
    <Dialog title={title} actions={actions} columns={hasCode} class="lx-link-dialog">
      {hasCode && <QrCode text={url} label="QR code of the link" />}
      <div class="lx-stack">
        {!hasCode && <p>This is too long for a QR code that scans, but the link works.</p>}
        <SelectableText label="Link" text={url} />
        {children}
      </div>
    </Dialog>
  )
}
