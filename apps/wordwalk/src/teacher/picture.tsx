import type { VNode } from 'preact'
import { describePicture, pictureUrl } from '../content/pictures.ts'

interface PictureProps {
  name: string | undefined
  size: number
  /** Inside a button, a description would become part of the button's name. */
  isDecoration?: boolean
}

/** A question's picture; nothing when it has none that the game knows. */
export function Picture({ name, size, isDecoration }: PictureProps): VNode | null {
  const url = name && pictureUrl(name)
  if (!url) return null
  return (
    <img src={url} alt={isDecoration ? '' : describePicture(name)} width={size} height={size} />
  )
}
