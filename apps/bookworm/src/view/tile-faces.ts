import { NO_LETTER } from '../rules/adventure/no-letter.ts'
import { letterValue, MULTIPLIERS } from '../rules/scoring.ts'
import { liftedY } from './camera.ts'
import type { DrawSprite, Sprite } from './sprites.ts'
import { sizeOf, type TileView } from './tile-views.ts'

const ABOVE_FACE = 0.02
const CROPS = { letterAlone: 0.56, withValue: 0.8 }
const FLAMES = [-0.27, 0.27, 0]

/** A sprite that lies on a tile's face, and moves with it. */
export function spriteOn(view: TileView, right: number, up: number, fraction: number): Sprite {
  const size = sizeOf(view)
  return {
    x: view.x + right * size * view.flip,
    y: liftedY(view.y, view.lift) + up * size,
    z: view.z + view.lift + ABOVE_FACE,
    size: size * fraction,
    width: size * fraction * view.flip,
    angle: view.angle,
  }
}

/** A burning tile's flames and glow. Draw them before the selection line. */
export function drawFlames(draw: DrawSprite, view: TileView, time: number, glows: boolean): void {
  if (view.tile.kind !== 'fire' || view.cell === undefined) return
  const glow = { colour: 0xff4a00, opacity: 0.4, shines: true }
  if (glows) draw('glow', { ...spriteOn(view, 0, 0.1, 2.1), ...glow })
  FLAMES.forEach((right, index) => {
    const flicker = Math.sin(time * (8 + index * 1.7) + view.tile.id + index * 2)
    const height = (right === 0 ? 0.46 : 0.36) + flicker * 0.05
    const flame = spriteOn(view, right, 0.33 + height * 0.42, height)
    draw('flame', { ...flame, width: sizeOf(view) * 0.42, angle: flicker * 0.1 - right * 0.5 })
  })
}

/** A tile's letter, multiplier and twinkle. Draw them after the selection line. */
export function drawLetter(draw: DrawSprite, view: TileView, time: number, isLight: boolean): void {
  const { id, kind, letter } = view.tile
  if (letter === NO_LETTER) return
  const crop = letterValue(letter) > 1 ? CROPS.withValue : CROPS.letterAlone
  draw(`${isLight ? 'light' : 'dark'}-${letter}`, { ...spriteOn(view, 0, 0, 1), crop })
  if (MULTIPLIERS[kind] === 1) return
  draw(`times-${MULTIPLIERS[kind]}`, spriteOn(view, -0.3, 0.39, 0.39))
  const twinkle = Math.max(0, Math.sin(time * 2.4 + id)) ** 2
  draw('sparkle', { ...spriteOn(view, 0.31, 0.31, 0.18 + twinkle * 0.32), angle: twinkle })
}
