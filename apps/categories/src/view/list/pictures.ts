import { pictureUrl } from '@lexicade/word-data/pictures'
import type { Block } from '../block.ts'
import { PALETTE } from '../palette.ts'

const ICON_GRID = 24

/** A space on a block's top, from its middle, with y downward. */
export interface Spot {
  x: number
  y: number
  width: number
  height: number
}

/** Adds to a painted block. Its canvas still has the transform that its letters were painted with. */
function paintOn(
  { material: { map } }: Block,
  paint: (context: CanvasRenderingContext2D) => void,
): void {
  const context = (map?.image as HTMLCanvasElement | undefined)?.getContext('2d')
  if (!map || !context) return
  context.save()
  paint(context)
  context.restore()
  map.needsUpdate = true
}

/** Draws one of the kit's icons. */
export function paintIcon(block: Block, path: string, { x, y, height }: Spot): void {
  paintOn(block, (context) => {
    context.translate(x - height / 2, y - height / 2)
    context.scale(height / ICON_GRID, height / ICON_GRID)
    const pen = { lineWidth: 2.2, lineCap: 'round', lineJoin: 'round', strokeStyle: PALETTE.badge }
    Object.assign(context, pen).stroke(new Path2D(path))
  })
}

/** Resolves once the picture has arrived and is drawn, or with false if it cannot be had. */
export async function paintPicture(block: Block, picture: string, spot: Spot): Promise<boolean> {
  const image = Object.assign(new Image(), { src: pictureUrl(picture) ?? '' })
  try {
    if (!image.complete || image.width === 0) await image.decode()
  } catch {
    return false
  }
  const scale = Math.min(spot.width / image.width, spot.height / image.height)
  const [width, height] = [image.width * scale, image.height * scale]
  paintOn(block, (context) =>
    context.drawImage(image, spot.x - width / 2, spot.y - height / 2, width, height),
  )
  return true
}
