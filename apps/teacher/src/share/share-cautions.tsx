import { countOf } from '@lexicade/engine-core/wording'
import { Caution } from '@lexicade/ui-kit/caution'
import { fitsQrCode } from '@lexicade/ui-kit/qr-code'
import type { Material } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { nounOf } from '../model/draft.ts'
import { countOwnPictures } from './export-button.tsx'

/** Some mail, chat and classroom programs cut links that are longer. */
const SAFE_LINK_LENGTH = 2000
const THIS_COMPUTER = /^(localhost|127\.0\.0\.1|\[::1\])$/

/** What would keep the link from bringing pupils all of the material. */
export function ShareCautions({ material, url }: { material: Material; url: string }): VNode {
  const ownPictures = countOwnPictures(material)
  return (
    <>
      {THIS_COMPUTER.test(new URL(url).hostname) && (
        <Caution>
          <b>These links work on this computer only.</b> To reach pupils’ devices, open this page by
          the address that they will use.
        </Caution>
      )}
      {ownPictures > 0 && (
        <Caution>
          <b>Your own pictures travel in the file only.</b> The link and the QR code leave out{' '}
          {countOf(ownPictures, 'picture')}.
        </Caution>
      )}
      {!fitsQrCode(url) && (
        <Caution>
          <b>This {nounOf(material)} is too long for a QR code that scans.</b> Send the link or the
          file instead.
          {url.length > SAFE_LINK_LENGTH && ' Some programs cut long links; the file always works.'}
        </Caution>
      )}
    </>
  )
}
