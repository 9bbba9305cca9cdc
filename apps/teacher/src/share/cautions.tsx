import { countOf } from '@lexicade/engine-core/wording'
import { Caution } from '@lexicade/ui-kit/caution'
import type { Material } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { countOwnPictures } from './export-button.tsx'
import type { Shortfall } from './fit.ts'

const THIS_COMPUTER = /^(localhost|127\.0\.0\.1|\[::1\])$/

export function LeftOut({ game }: { game: Shortfall & { title: string } }): VNode | null {
  const { title, leftOut } = game
  return leftOut.length === 0 ? null : (
    <Caution items={leftOut}>
      <b>
        {title} leaves out {countOf(leftOut.length, 'word')}.
      </b>
    </Caution>
  )
}

/** What would keep the link from bringing pupils all of the material. */
export function LinkCautions({ material, url }: { material: Material; url: string }): VNode {
  const ownPictures = countOwnPictures(material)
  return (
    <>
      {ownPictures > 0 && (
        <Caution>
          <b>Your own pictures travel in the file only.</b> The link and the QR code leave out{' '}
          {countOf(ownPictures, 'picture')}.
        </Caution>
      )}
      {THIS_COMPUTER.test(new URL(url).hostname) && (
        <Caution>
          <b>These links work on this computer only.</b> To reach pupils’ devices, open this page by
          the address that they will use.
        </Caution>
      )}
    </>
  )
}
