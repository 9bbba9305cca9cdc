import { letterValue, MULTIPLIERS } from '../rules/scoring.ts'
import { liftedY } from './framing.ts'
import type { DrawSprite, Sprite } from './sprites.ts'
import { sizeOf, type TileActor } from './tile-actors.ts'

const ABOVE_FACE = 0.02
const CROPS = { letterAlone: 0.56, withValue: 0.8 }
const FLAMES = [-0.27, 0.27, 0]

function spriteOn(actor: TileActor, right: number, up: number, share: number): Sprite {
  const size = sizeOf(actor)
  return {
    x: actor.x + right * size * actor.flip,
    y: liftedY(actor.y, actor.lift) + up * size,
    z: actor.z + actor.lift + ABOVE_FACE,
    size: size * share,
    width: size * share * actor.flip,
    angle: actor.angle,
  }
}

/** What lies under the line: the flames on a burning tile, and the light that they throw. */
export function paintFlames(draw: DrawSprite, actor: TileActor, time: number): void {
  if (actor.tile.kind !== 'fire' || actor.cell === undefined) return
  draw('glow', { ...spriteOn(actor, 0, 0.1, 2.1), colour: 0xff4a00, opacity: 0.4, shines: true })
  FLAMES.forEach((right, index) => {
    const flicker = Math.sin(time * (8 + index * 1.7) + actor.tile.id + index * 2)
    const height = (right === 0 ? 0.46 : 0.36) + flicker * 0.05
    const flame = spriteOn(actor, right, 0.33 + height * 0.42, height)
    draw('flame', { ...flame, width: sizeOf(actor) * 0.42, angle: flicker * 0.1 - right * 0.5 })
  })
}

/** What lies over the line: a tile's letter, and a treasure's multiplier and twinkle. */
export function paintLetter(
  draw: DrawSprite,
  actor: TileActor,
  time: number,
  isOnBead: boolean,
): void {
  const { id, kind, letter } = actor.tile
  const isLight = kind === 'fire' && !isOnBead
  const crop = letterValue(letter) > 1 ? CROPS.withValue : CROPS.letterAlone
  draw(`${isLight ? 'light' : 'dark'}-${letter}`, { ...spriteOn(actor, 0, 0, 1), crop })
  if (MULTIPLIERS[kind] === 1) return
  draw(`times-${MULTIPLIERS[kind]}`, spriteOn(actor, -0.3, 0.39, 0.39))
  const twinkle = Math.max(0, Math.sin(time * 2.4 + id)) ** 2
  draw('sparkle', { ...spriteOn(actor, 0.31, 0.31, 0.18 + twinkle * 0.32), angle: twinkle })
}
