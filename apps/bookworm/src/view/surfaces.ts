import { paintTexture } from '@lexicade/engine-core/painting'
import { createRandom, seedRandom, type Random } from '@lexicade/engine-core/random'
import { LinearMipmapNearestFilter, type Texture } from 'three'

const SIZE_PX = 256
const GRAIN_LINES = 46

/** The scenery is the same on every visit. */
export const sceneryRandom = (name: string): Random => createRandom(seedRandom(name))

/** A texture for a large area. Reading one mipmap, not two, halves its cost on a weak GPU. */
export const paintSurface: typeof paintTexture = (width, height, paint) =>
  Object.assign(paintTexture(width, height, paint), { minFilter: LinearMipmapNearestFilter })

export function fillWith(
  context: CanvasRenderingContext2D,
  gradient: CanvasGradient,
  colours: readonly string[],
): void {
  colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour))
  context.fillStyle = gradient
}

/** Long fibres that swell around one knot. */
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
      context.lineTo(
        along * width,
        (level + wave + swell * Math.exp(-(((along - 0.3) * 5) ** 2))) * height,
      )
    }
    context.stroke()
  }
  context.globalAlpha = 1
}

function paintBands(
  colours: readonly string[],
  finish?: (context: CanvasRenderingContext2D) => void,
): Texture {
  return paintSurface(SIZE_PX, SIZE_PX, (context) => {
    fillWith(context, context.createLinearGradient(0, 0, SIZE_PX, SIZE_PX), colours)
    context.fillRect(0, 0, SIZE_PX, SIZE_PX)
    finish?.(context)
  })
}

export const oakTexture = (): Texture =>
  paintBands(['#f8d59c', '#efc280', '#f3cb8b'], (context) => paintGrain(context, '#ad7234'))

/** Streaks of light on polished metal, for an instance's colour to tint. */
export const sheenTexture = (): Texture =>
  paintBands(['#fff', '#ddd', '#fff', '#fff', '#c8c8c8', '#dadada', '#fff', '#d0d0d0', '#b4b4b4'])
