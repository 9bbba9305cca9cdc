import { projectUv } from '@lexicade/engine-core/modelling'
import { fillPath } from '@lexicade/engine-core/painting'
import type { Random } from '@lexicade/engine-core/random'
import {
  Mesh,
  MeshBasicMaterial,
  MirroredRepeatWrapping,
  PlaneGeometry,
  type BufferGeometry,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import type { BakedMesh } from './baked.ts'
import { RENDER_ORDER } from './camera.ts'
import { fillShelf, GILT, SHELF_HEIGHT } from './shelving.ts'
import { fillBox, paintSurface, sceneryRandom, withStops } from './surfaces.ts'

const WALL = { width: 36, bottom: -10, top: 20, z: -14 }
const HEIGHT = WALL.top - WALL.bottom
/** Pixels per world unit: few enough that the wall looks out of focus. */
const SCALE = 13
const REPEATS = 3
/** The part that the board and the desk always hide from the fixed camera, and is not drawn. */
const HIDDEN = { side: 6.4, top: 3, floor: -7.4 }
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
  fillGlowing(context, '#fff5cf', `M${x} ${y - 0.56}a.5.5 0 10.01 0z`)
  fillPath(context, '#d99a36', `M${x - 0.42} ${y + 0.36}q.42 .8 .84 0z`)
}

/** One upright strip of the wall, showing its own part of the picture. */
function panel(left: number, right: number, bottom: number): BufferGeometry {
  const geometry = new PlaneGeometry(right - left, WALL.top - bottom)
  geometry.translate((left + right) / 2, (bottom + WALL.top) / 2, WALL.z)
  return projectUv(geometry, ({ x, y }) => [x / WALL.width + 0.5, (y - WALL.bottom) / HEIGHT])
}

/** The back of the library: bookcases, lanterns and a night window, painted into warm haze. */
export function createFarWall(): BakedMesh {
  const map = paintSurface(WALL.width * SCALE, HEIGHT * SCALE, (context) => {
    const random = sceneryRandom('far wall')
    const left = -WALL.width / 2
    context.setTransform(SCALE, 0, 0, -SCALE, -left * SCALE, WALL.top * SCALE)
    fillBox(context, '#2a1307', left, WALL.bottom, WALL.width, HEIGHT)
    for (let x = left; x <= -left; x += BAY_WIDTH) paintBay(context, random, x)
    const haze = withStops(context.createLinearGradient(0, WALL.bottom, 0, WALL.top), HAZE)
    fillBox(context, haze, left, WALL.bottom, WALL.width, HEIGHT)
    paintWindow(context)
    for (const [x, y] of LANTERNS) paintLantern(context, x, y)
  })
  map.wrapS = MirroredRepeatWrapping
  const reach = (WALL.width * REPEATS) / 2
  const panels = [
    panel(-reach, -HIDDEN.side, HIDDEN.floor),
    panel(-HIDDEN.side, HIDDEN.side, HIDDEN.top),
    panel(HIDDEN.side, reach, HIDDEN.floor),
  ]
  const wall = new Mesh(mergeGeometries(panels), new MeshBasicMaterial({ map, fog: false }))
  wall.renderOrder = RENDER_ORDER.wall
  return wall
}
