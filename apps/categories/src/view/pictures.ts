import type { MeshLambertMaterial as Material } from 'three'
import { paintLetters } from './painted-letters.ts'
import { PALETTE } from './palette.ts'
import type { BlockPlan, Picture, Spot } from './plan/plan.ts'

const ICON_GRID = 24

/** Adds to a painted block. Its canvas still has the transform that its letters were painted with. */
function paintOn({ map }: Material, paint: (context: CanvasRenderingContext2D) => void): void {
  const context = (map?.image as HTMLCanvasElement | undefined)?.getContext('2d')
  if (!map || !context) return
  context.save()
  paint(context)
  context.restore()
  map.needsUpdate = true
}

function paintIcon(material: Material, path: string, { x, y, height }: Spot): void {
  paintOn(material, (context) => {
    context.translate(x - height / 2, y - height / 2)
    context.scale(height / ICON_GRID, height / ICON_GRID)
    const pen = { lineWidth: 2.2, lineCap: 'round', lineJoin: 'round', strokeStyle: PALETTE.badge }
    Object.assign(context, pen).stroke(new Path2D(path))
  })
}

/** Resolves once the picture has arrived and is drawn, or with false if it cannot be had. */
async function paintPicture(material: Material, { url = '', spot }: Picture): Promise<boolean> {
  const image = Object.assign(new Image(), { src: url })
  try {
    if (!image.complete || image.width === 0) await image.decode()
  } catch {
    return false
  }
  const scale = Math.min(spot.width / image.width, spot.height / image.height)
  const [width, height] = [image.width * scale, image.height * scale]
  paintOn(material, (context) =>
    context.drawImage(image, spot.x - width / 2, spot.y - height / 2, width, height),
  )
  return true
}

/** Paints a block's icon now, and each of its pictures when that arrives. */
export function paintPictures(material: Material, plan: BlockPlan, redraw: () => void): void {
  const { face, colours, icon, pictures = [] } = plan
  if (icon) paintIcon(material, icon.path, icon.spot)
  for (const picture of pictures) {
    void paintPicture(material, picture).then((isDrawn) => {
      if (!isDrawn && picture.otherwise) {
        material.map?.dispose()
        material.map = paintLetters(face, [picture.otherwise], colours)
      }
      redraw()
    })
  }
}
