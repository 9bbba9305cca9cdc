import { describePicture, pictureUrl } from '@lexicade/word-data/pictures'
import type { VNode } from 'preact'

interface PictureProps {
  name: string | undefined
  size: number
  /** Leaves out the alt text, which inside a button would become part of the button's name. */
  isDecoration?: boolean
}

/** A question's picture. Renders nothing if the game ships no picture of that name. */
export function Picture({ name, size, isDecoration }: PictureProps): VNode | null {
  const url = name && pictureUrl(name)
  if (!url) return null
  return (
    <img src={url} alt={isDecoration ? '' : describePicture(name)} width={size} height={size} />
  )
}
