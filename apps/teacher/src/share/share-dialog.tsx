import { Dialog } from '@lexicade/ui-kit/dialog'
import { fitsQrCode } from '@lexicade/ui-kit/qr-code'
import type { VNode } from 'preact'
import { nounOf } from '../model/draft.ts'
import { playUrl } from '../navigation/sites.ts'
import { FileSection } from './file-section.tsx'
import { LinkSection } from './link-section.tsx'
import { useFragment, type ShareProps } from './play-link.tsx'
import { QrSection } from './qr-section.tsx'
import { ShareCautions } from './share-cautions.tsx'
import './share-dialog.css'

function ShareOptions({ library, playable, fragment }: ShareProps & { fragment: string }): VNode {
  const { isReady, material } = playable
  const url = playUrl(fragment)
  const hasQrCode = fitsQrCode(url)
  return (
    <>
      <ShareCautions material={material} url={url} />
      <div class={hasQrCode ? 'share share-with-qr' : 'share'}>
        {hasQrCode && <QrSection playable={playable} url={url} />}
        <div class="lx-stack">
          <LinkSection material={material} fragment={fragment} isPrimary={!hasQrCode} />
          <FileSection library={library} playable={playable} />
          <p class="lx-note">
            Each pupil ends with a short code. Collect the codes under Results.
            {!isReady &&
              ` The link holds the ${nounOf(material)} as it is now: share again after a change.`}
          </p>
        </div>
      </div>
    </>
  )
}

export function ShareDialog(props: ShareProps): VNode {
  const fragment = useFragment(props)
  return (
    <Dialog title={`Share “${props.playable.material.title}”`} size="wide">
      {fragment && <ShareOptions {...props} fragment={fragment} />}
    </Dialog>
  )
}
