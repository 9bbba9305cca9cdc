import type { VNode } from 'preact'
import { describePicture, pictureUrl } from '../content/pictures.ts'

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
