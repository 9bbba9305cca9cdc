import { fillPath } from '@lexicade/engine-core/painting'
import { PlaneGeometry } from 'three'
import type { BookLook } from '../../content/adventure/looks.ts'
import type { BookId } from '../../content/adventure/page.ts'
import type { Framing } from '../camera.ts'
import { createMural } from '../mural.ts'
import type { Scenery } from '../scenery.ts'
import type { SpriteName } from '../sprite-pictures.ts'
import type { DrawSprite } from '../sprites.ts'
import { circle, fillBox, sceneryRandom, withStops } from '../surfaces.ts'

const VIEW = { width: 36, bottom: -8, top: 10, pixelsPerUnit: 28 }
const VIEW_Z = -13.5
const HEIGHT = VIEW.top - VIEW.bottom
const SUN = { x: 8.6, y: 1.2, radius: 1.1, halo: 7 }
const STARS = 260

function paintSun(context: CanvasRenderingContext2D, colour: string): void {
  const [x, y] = [-SUN.x, SUN.y]
  const halo = ['aa', '44', '18', '00'].map((alpha) => colour + alpha)
  const glow = withStops(context.createRadialGradient(x, y, 0, x, y, SUN.halo), halo)
  fillPath(context, glow, circle(SUN.halo, x, y))
  fillPath(context, colour, circle(SUN.radius, x, y))
}

/** A landscape in layers of paper, where the far wall was. */
export function createBackdrop({ sky, sun, hasStars, skyline, ridges }: BookLook): Scenery {
  return createMural(new PlaneGeometry(VIEW.width * 3, 80), VIEW, (context) => {
    const random = sceneryRandom(skyline)
    const left = -VIEW.width / 2
    const air = withStops(context.createLinearGradient(0, 8, 0, -2), sky)
    fillBox(context, air, left, VIEW.bottom, VIEW.width, HEIGHT)
    for (let star = 0; hasStars && star < STARS; star++) {
      const size = 0.04 + random.float() ** 3 * 0.09
      const [x, y] = [left + random.float() * VIEW.width, random.float() * 11 - 2]
      fillBox(context, '#fff', x, y, size, size)
    }
    paintSun(context, sun)
    ridges.forEach((colour, depth) => {
      const foot = -2.2 - depth * 1.5
      fillBox(context, colour, left, VIEW.bottom, VIEW.width, foot - VIEW.bottom + 0.05)
      for (let x = left; x < -left; x += 1.3 + random.float() * 1.6) {
        const size = 1.5 + random.float() * 1.1
        context.save()
        context.transform(size * random.pick([-1, 1]), 0, 0, size, x, foot)
        fillPath(context, colour, skyline)
        context.restore()
      }
    })
  })
}

/** On an upright screen the board hides the horizon, so the landscape rises above it. */
export function fitBackdrop(backdrop: Scenery, { isPortrait }: Framing): void {
  backdrop.position.set(isPortrait ? SUN.x : 0, isPortrait ? 8.6 : 0, VIEW_Z)
}

interface Weather {
  sprite: SpriteName
  colour: number
  size: number
  /** In tiles a second. */
  drift: readonly [across: number, up: number]
  twinkles?: boolean
}

const WEATHER: Readonly<Record<BookId, Weather>> = {
  wood: { sprite: 'drop', colour: 0xffc94a, size: 0.3, drift: [0.4, -0.6] },
  sea: { sprite: 'disc', colour: 0xc8f6ff, size: 0.2, drift: [0, 1] },
  desert: { sprite: 'glow', colour: 0xffe9b0, size: 0.18, drift: [2.6, -0.2] },
  snow: { sprite: 'disc', colour: 0xffffff, size: 0.16, drift: [-0.3, -1] },
  manor: { sprite: 'glow', colour: 0xb6ff7a, size: 0.36, drift: [0.15, 0.2], twinkles: true },
  stars: { sprite: 'sparkle', colour: 0xfff3b0, size: 0.4, drift: [-0.12, 0], twinkles: true },
}
const FLAKES = 44
const AIR = { width: 24, height: 18, floor: -5, z: -2.6 }

const wrap = (value: number, length: number): number => ((value % length) + length) % length

/** Leaves, bubbles, sand, snow, will-o'-the-wisps or stars. */
export function drawWeather(draw: DrawSprite, book: BookId, time: number): void {
  const { sprite, colour, size, drift, twinkles } = WEATHER[book]
  for (let flake = 0; flake < FLAKES; flake++) {
    const pace = 0.7 + (flake % 4) * 0.2
    const sway = Math.sin(time * pace + flake)
    draw(sprite, {
      x: wrap(flake * 7.31 + time * drift[0] * pace, AIR.width) - AIR.width / 2 + sway * 0.3,
      y: wrap(flake ** 2 * 1.37 + time * drift[1] * pace, AIR.height) + AIR.floor,
      z: AIR.z,
      size: size * pace,
      angle: flake + sway,
      colour,
      opacity: twinkles ? 0.6 + 0.4 * sway : 0.85,
    })
  }
}
