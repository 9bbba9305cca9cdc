import type { Shortfall } from '@lexicade/classroom/fit/by-game'
import { countOf } from '@lexicade/engine-core/wording'
import { Caution } from '@lexicade/ui-kit/caution'
import type { Material } from '@lexicade/word-data/material'
import type { VNode } from 'preact'
import { countOwnPictures } from './export-button.tsx'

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

export function OwnPicturesCaution({ material }: { material: Material }): VNode | null {
  const count = countOwnPictures(material)
  return count === 0 ? null : (
    <Caution>
      <b>Your own pictures travel in the file only.</b> The link and the QR code leave out{' '}
      {countOf(count, 'picture')}.
    </Caution>
  )
}

export function LocalCaution({ url }: { url: string }): VNode | null {
  return !THIS_COMPUTER.test(new URL(url).hostname) ? null : (
    <Caution>
      <b>These links work on this computer only.</b> To reach pupils’ devices, open this page by the
      address that they will use.
    </Caution>
  )
}
