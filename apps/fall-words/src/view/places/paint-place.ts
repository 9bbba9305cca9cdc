import { fillCanvas, paintTexture } from '@lexicade/engine-core/painting'
import type { Size } from '@lexicade/engine-core/stage'
import { LinearFilter, NoColorSpace, type Texture } from 'three'
import { PLACES, type Place } from '../../content/places.ts'
import { STAGE } from '../../sim/stage.ts'
import type { Layout } from '../layout.ts'
import { paintPaper } from './paper.ts'
import { PICTURE, pictureOf } from './pictures.ts'

const { pixelsPerUnit } = PICTURE
/** The pictures are soft, and gain nothing from more. */
const MAX_PIXEL_RATIO = 2
const MAX_PIXELS = 3_000_000
/** The stage is a sheet of tracing paper, which keeps the props well behind the pieces. */
const PAPER_OPACITY = 0.5
const SHEET = {
  x: STAGE.left * pixelsPerUnit,
  y: 0,
  width: STAGE.width * pixelsPerUnit,
  height: STAGE.height * pixelsPerUnit,
}

/** The part of the picture that the window shows. Past its edges, their colours run on. */
function visiblePart(size: Size, layout: Layout): typeof SHEET {
  const scale = SHEET.width / Math.max(1, layout.width)
  const [left, top] = [SHEET.x - layout.left * scale, -layout.top * scale]
  const [x, y] = [Math.max(left, PICTURE.x), Math.max(top, PICTURE.y)]
  return {
    x,
    y,
    width: Math.min(left + size.width * scale, PICTURE.x + PICTURE.width) - x,
    height: Math.min(top + size.height * scale, PICTURE.y + PICTURE.height) - y,
  }
}

/** Paints a place for this window, as a texture for a square `units` across on the stage's origin. */
export async function paintPlace(
  place: Place,
  size: Size,
  layout: Layout,
  units: number,
): Promise<Texture> {
  const picture = Object.assign(new Image(), { src: pictureOf(place) })
  await picture.decode()
  const part = visiblePart(size, layout)
  const zoom = Math.min(
    (layout.width / SHEET.width) * Math.min(devicePixelRatio, MAX_PIXEL_RATIO),
    Math.sqrt(MAX_PIXELS / (part.width * part.height)),
  )
  const pixels = (length: number): number => Math.max(1, Math.floor(length * zoom))
  // Upright, the stage is nearly as wide as the window, and its paper covers all of it.
  const paper = size.width > size.height ? SHEET : part

  const texture = paintTexture(pixels(part.width), pixels(part.height), (context) => {
    const { width, height } = context.canvas
    fillCanvas(context, PLACES[place].sky)
    context.scale(width / part.width, height / part.height)
    context.translate(-part.x, -part.y)
    context.drawImage(picture, PICTURE.x, PICTURE.y, PICTURE.width, PICTURE.height)
    context.rect(paper.x, paper.y, paper.width, paper.height)
    context.clip()
    context.globalAlpha = PAPER_OPACITY
    context.fill()
    context.globalAlpha = 1
    paintPaper(context, place, paper)
  })

  const side = units * pixelsPerUnit
  const bottom = SHEET.height - part.y - part.height
  texture.repeat.set(side / part.width, side / part.height)
  texture.offset.set((-side / 2 - part.x) / part.width, (-side / 2 - bottom) / part.height)
  return Object.assign(texture, {
    colorSpace: NoColorSpace,
    minFilter: LinearFilter,
    generateMipmaps: false,
  })
}
