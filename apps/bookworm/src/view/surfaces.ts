import { fillCanvas, paintTexture } from '@lexicade/engine-core/painting'
import { createRandom, seedRandom, type Random } from '@lexicade/engine-core/random'
import { LinearFilter, LinearMipmapNearestFilter, type Texture } from 'three'

const SIZE_PX = 256
const GRAIN_LINES = 46

/** Seeded, so that the scenery is the same on every visit. */
export const sceneryRandom = (name: string): Random => createRandom(seedRandom(name))

/** A texture for a large area. Reading one mipmap, not two, halves its cost on a weak GPU. */
export const paintSurface: typeof paintTexture = (width, height, paint) =>
  Object.assign(paintTexture(width, height, paint), { minFilter: LinearMipmapNearestFilter })

/** A texture so wide that it is never shown much smaller than it was painted, and needs no mipmaps. */
export const paintWideSurface: typeof paintTexture = (width, height, paint) =>
  Object.assign(paintTexture(width, height, paint), {
    minFilter: LinearFilter,
    generateMipmaps: false,
  })

/** A circle, as SVG path data. */
export const circle = (radius: number, x = 0, y = 0): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`

/** Spaces `colours` evenly along a gradient. */
export function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour))
  return gradient
}

export function fillBox(
  context: CanvasRenderingContext2D,
  style: string | CanvasGradient,
  ...box: [x: number, y: number, width: number, height: number]
): void {
  context.fillStyle = style
  context.fillRect(...box)
}

/** Wood grain: wavy lines that bend around one knot. */
export function paintGrain(context: CanvasRenderingContext2D, colour: string): void {
  const random = sceneryRandom('grain')
  const { width, height } = context.canvas
  context.strokeStyle = colour
  for (let line = 0; line < GRAIN_LINES; line++) {
    const level = (line + random.float()) / GRAIN_LINES
    const fromKnot = level - 0.68
    const swell = Math.sign(fromKnot) * 0.06 * Math.exp(-Math.abs(fromKnot) * 5)
    context.globalAlpha = 0.08 + random.float() ** 2 * 0.4
    context.lineWidth = 1 + random.float() * 2.6
    context.beginPath()
    for (let along = 0; along <= 1; along += 1 / 32) {
      const wave = Math.sin(along * 5 + level * 4) * 0.012
      const bend = swell * Math.exp(-(((along - 0.3) * 5) ** 2))
      context.lineTo(along * width, (level + wave + bend) * height)
    }
    context.stroke()
  }
  context.globalAlpha = 1
}

function paintBands(colours: readonly string[], grainColour?: string): Texture {
  return paintSurface(SIZE_PX, SIZE_PX, (context) => {
    fillCanvas(context, withStops(context.createLinearGradient(0, 0, SIZE_PX, SIZE_PX), colours))
    if (grainColour) paintGrain(context, grainColour)
  })
}

export const oakTexture = (): Texture => paintBands(['#f8d59c', '#efc280', '#f3cb8b'], '#ad7234')

/** Streaks of light on polished metal, for an instance's colour to tint. */
export const sheenTexture = (): Texture =>
  paintBands(['#fff', '#ddd', '#fff', '#fff', '#c8c8c8', '#dadada', '#fff', '#d0d0d0', '#b4b4b4'])
