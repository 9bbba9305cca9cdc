import { fillPath } from '@lexicade/engine-core/painting'
import type { Random } from '@lexicade/engine-core/random'
import { PlaneGeometry } from 'three'
import { createMural } from './mural.ts'
import type { Scenery } from './scenery.ts'
import { fillShelf, GILT, SHELF_HEIGHT } from './shelving.ts'
import { circle, fillBox, sceneryRandom, withStops } from './surfaces.ts'
import { isBehindBoard, trim } from './trimming.ts'

/** It has few enough pixels to look out of focus. */
const WALL = { width: 36, bottom: -10, top: 20, pixelsPerUnit: 13 }
const WALL_Z = -14
const HEIGHT = WALL.top - WALL.bottom
const REPEATS = 3
/** The desk hides all that is lower. */
const FLOOR = -7.5
const BAY_WIDTH = 4.5
const OAK = '#7c4519'
const HAZE = [
  'rgb(40 16 4 / 0.8)',
  'rgb(96 46 14 / 0.6)',
  'rgb(70 32 10 / 0.6)',
  'rgb(28 11 4 / 0.85)',
]
const LANTERNS = [
  [-8, 0.6],
  [8.2, -0.6],
  [-5.4, 9],
  [5.4, 9],
  [-14, -1],
  [14, 2],
] as const

type Context = CanvasRenderingContext2D

/** Blurred, because a hard, bright edge would show this small texture's pixels. */
function fillGlowing(context: Context, colour: string, outline: string): void {
  context.save()
  Object.assign(context, { fillStyle: colour, shadowColor: colour, filter: 'blur(0.8px)' })
  for (const shadowBlur of [3, 8]) Object.assign(context, { shadowBlur }).fill(new Path2D(outline))
  context.restore()
}

function paintBay(context: Context, random: Random, left: number): void {
  for (let y = WALL.bottom; y < WALL.top; y += SHELF_HEIGHT) {
    for (const { x, width, height, lean, colour, bands } of fillShelf(random, BAY_WIDTH - 0.4)) {
      context.save()
      context.translate(left + 0.2 + x, y + height / 2)
      context.rotate(lean)
      fillBox(context, colour, -width / 2, -height / 2, width, height)
      for (const band of bands)
        fillBox(context, GILT, -width / 2, (band - 0.5) * height, width, 0.09)
      context.restore()
    }
    fillBox(context, OAK, left, y - 0.24, BAY_WIDTH, 0.24)
  }
  fillBox(context, OAK, left - 0.22, WALL.bottom, 0.44, HEIGHT)
}

function paintWindow(context: Context): void {
  const arch = 'M-2.6 3V10.5a2.6 2.6 0 005.2 0V3z'
  const sky = withStops(context.createLinearGradient(0, 4, 0, 13), ['#2f6486', '#101f45'])
  fillPath(context, sky, arch)
  fillGlowing(
    context,
    '#fff3c9',
    'M1.1 7.8a.85.85 0 11-.6 1.5.72.72 0 00.6-1.5zM-1.5 9a.1.1 0 10.01 0zM-.7 7a.1.1 0 10.01 0zM1.8 6a.1.1 0 10.01 0z',
  )
  Object.assign(context, { strokeStyle: OAK, lineWidth: 0.55 })
  context.stroke(new Path2D(arch))
  context.lineWidth = 0.18
  context.stroke(new Path2D('M0 3V13M-2.6 7.5h5.2M-2.6 10.5h5.2'))
}

function paintLantern(context: Context, x: number, y: number): void {
  fillBox(context, '#3a1d0b', x - 0.05, y, 0.1, HEIGHT)
  const halo = [0.95, 0.4, 0.17, 0.06, 0].map((alpha) => `rgb(255 176 70 / ${alpha})`)
  const glow = withStops(context.createRadialGradient(x, y, 0, x, y, 5), halo)
  fillBox(context, glow, x - 5, y - 5, 10, 10)
  fillGlowing(context, '#fff5cf', circle(0.5, x, y - 0.06))
  fillPath(context, '#d99a36', `M${x - 0.42} ${y + 0.36}q.42 .8 .84 0z`)
}

/** The back of the library: bookcases, lanterns and a night window, painted into warm haze. */
export function createFarWall(): Scenery {
  const wall = new PlaneGeometry(WALL.width * REPEATS, WALL.top - FLOOR, 9, 11)
  wall.translate(0, (WALL.top + FLOOR) / 2, WALL_Z)
  return createMural(trim(wall, isBehindBoard), WALL, (context) => {
    const random = sceneryRandom('far wall')
    const left = -WALL.width / 2
    fillBox(context, '#2a1307', left, WALL.bottom, WALL.width, HEIGHT)
    for (let x = left; x <= -left; x += BAY_WIDTH) paintBay(context, random, x)
    const haze = withStops(context.createLinearGradient(0, WALL.bottom, 0, WALL.top), HAZE)
    fillBox(context, haze, left, WALL.bottom, WALL.width, HEIGHT)
    paintWindow(context)
    for (const [x, y] of LANTERNS) paintLantern(context, x, y)
  })
}
