import { Button } from '@lexicade/ui-kit/button'
import { useShell } from '@lexicade/ui-kit/context'
import { Dialog } from '@lexicade/ui-kit/dialog'
import { QrCode } from '@lexicade/ui-kit/qr-code'
import type { VNode } from 'preact'
import type { Playable } from '../library/library.ts'
import { expandIcon } from '../ui/icons.ts'

interface QrProps {
  playable: Playable
  url: string
}

const LABEL = 'QR code of the link'

/** The URL for pupils to type. It may wrap before the fragment, but not inside it. */
function TypedAddress({ url }: { url: string }): VNode {
  const [site, fragment] = url.replace(/^https:\/\//, '').split('#')
  return (
    <>
      {site}
      <span class="unbroken">#{fragment}</span>
    </>
  )
}

function FullScreenQr({ playable, url }: QrProps): VNode {
  return (
    <Dialog title={playable.material.title} size="full" class="full-screen-qr">
      <QrCode text={url} label={LABEL} />
      <p>
        {playable.isReady && !url.includes('&') ? (
          <TypedAddress url={url} />
        ) : (
          'Point your camera here to play'
        )}
      </p>
    </Dialog>
  )
}

export function QrSection(props: QrProps): VNode {
  const { dialogs } = useShell()
  return (
    <div class="lx-stack">
      <QrCode text={props.url} label={LABEL} />
      <Button
        variant="primary"
        icon={expandIcon}
        onClick={() => dialogs.open(<FullScreenQr {...props} />)}
      >
        Show full screen
      </Button>
    </div>
  )
}
