import { fillCanvas, paintTexture } from '@lexicade/engine-core/painting'
import { directionOf, fontOf } from '@lexicade/ui-kit/lettering'
import { Color, LinearFilter, NoColorSpace, type Texture } from 'three'
import { layOutLines, type Colours, type Label, type Line } from './label.ts'
import { SLANT, type Box } from './layout.ts'
import { SIDE_LIGHT } from './lights.ts'
import { measureText } from './measure-text.ts'

/** Textures have twice the screen's resolution, up to these limits, to keep text sharp. */
const MAX_TEXELS_PER_PIXEL = 3
const MAX_TEXELS = 2048
const EMOJI = /\p{Extended_Pictographic}/u

function paintLine(context: CanvasRenderingContext2D, line: Line, colours: Colours): void {
  const height = line.rise * SLANT
  context.save()
  context.font = fontOf(line.size)
  context.translate(line.x, -line.y)
  context.scale(line.squeeze, 1)
  context.fillStyle = new Color(colours.relief).multiply(SIDE_LIGHT).getStyle()
  // Emoji keep their own colours, so their relief would be a blurred copy.
  if (!EMOJI.test(line.text)) {
    for (const fraction of [0, 0.5]) context.fillText(line.text, 0, -height * fraction)
  }
  context.fillStyle = colours.letter
  context.fillText(line.text, 0, -height)
  context.restore()
}

/** A block's top as a texture. The browser shapes the text, so any script works. */
export function paintLetters(
  { width, height }: Box,
  labels: readonly Label[],
  colours: Colours,
): Texture {
  const scale = Math.min(2 * devicePixelRatio, MAX_TEXELS_PER_PIXEL, MAX_TEXELS / width)
  const texture = paintTexture(Math.ceil(width * scale), Math.ceil(height * scale), (context) => {
    const { canvas } = context
    fillCanvas(context, colours.face)
    context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2)
    context.textAlign = 'center'
    for (const label of labels) {
      context.direction = directionOf(label.text)
      for (const line of layOutLines(label, measureText)) paintLine(context, line, colours)
    }
  })
  return Object.assign(texture, {
    colorSpace: NoColorSpace,
    generateMipmaps: false,
    minFilter: LinearFilter,
  })
}
