import { isShippedPicture } from '@lexicade/word-data/picture-search'
import { describePicture, pictureUrl } from '@lexicade/word-data/pictures'
import { isOwnPicture } from '@lexicade/word-data/word-list'
import type { VNode } from 'preact'

interface PictureProps {
  /** That of a shipped picture, or a teacher's own as a data URL. */
  name: string | undefined
  size: number
  /** Leaves out the alt text, which inside a button would become part of the button's name. */
  isDecoration?: boolean
}

export const isKnownPicture = (name: string): boolean =>
  isOwnPicture(name) || isShippedPicture(name)

/** Downloads only when it comes into view. Renders nothing for a name that is not ours. */
export function Picture({ name, size, isDecoration }: PictureProps): VNode | null {
  if (!name || !isKnownPicture(name)) return null
  const alt = isDecoration ? '' : (describePicture(name) ?? 'A picture')
  return (
    <img
      class="picture"
      loading="lazy"
      src={pictureUrl(name)}
      alt={alt}
      width={size}
      height={size}
    />
  )
}
