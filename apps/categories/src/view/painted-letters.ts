import { paintTexture } from '@lexicade/engine-core/painting'
import { directionOf, fontOf } from '@lexicade/ui-kit/lettering'
import { Color, LinearFilter, type Texture } from 'three'
import { SLANT } from './camera.ts'
import { setLines, type Inks, type Label, type Line } from './label.ts'
import type { Box } from './layout.ts'
import { SIDE_LIGHT } from './lights.ts'

/** Twice the screen’s own, within reason, so that text stays sharp between pixels. */
const MOST_TEXELS_PER_PIXEL = 3
const MAX_TEXELS = 2048
const MEASURING_SIZE = 100
const PICTURE = /\p{Extended_Pictographic}/u

function paintLine(context: CanvasRenderingContext2D, line: Line, inks: Inks): void {
  const height = line.rise * SLANT
  context.save()
  context.font = fontOf(line.size)
  context.translate(line.x, -line.y)
  context.scale(line.squeeze, 1)
  context.fillStyle = new Color(inks.relief).multiply(SIDE_LIGHT).getStyle()
  // Emoji keep their own colours, so their relief would be a blurred copy.
  if (!PICTURE.test(line.text)) {
    for (const share of [0, 0.5]) context.fillText(line.text, 0, -height * share)
  }
  context.fillStyle = inks.letter
  context.fillText(line.text, 0, -height)
  context.restore()
}

/** The top of a block as a picture, with the browser shaping the text, so that any script works. */
export function paintLetters(
  { width, height }: Box,
  labels: readonly Label[],
  inks: Inks,
): Texture {
  const scale = Math.min(2 * devicePixelRatio, MOST_TEXELS_PER_PIXEL, MAX_TEXELS / width)
  const texture = paintTexture(Math.ceil(width * scale), Math.ceil(height * scale), (context) => {
    const { canvas } = context
    context.fillStyle = inks.face
    context.fillRect(0, 0, canvas.width, canvas.height)
    context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2)
    context.textAlign = 'center'
    context.font = fontOf(MEASURING_SIZE)
    const measure = (text: string): number => context.measureText(text).width / MEASURING_SIZE
    for (const label of labels) {
      context.direction = directionOf(label.text)
      for (const line of setLines(label, measure)) paintLine(context, line, inks)
    }
  })
  return Object.assign(texture, { generateMipmaps: false, minFilter: LinearFilter })
}
