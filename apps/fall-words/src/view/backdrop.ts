import { fillCanvas, paintTexture } from '@lexicade/engine-core/painting'
import { LinearFilter, Mesh, MeshBasicMaterial, PlaneGeometry, RepeatWrapping } from 'three'
import { BACKDROP_Z } from './depths.ts'
import { PALETTE } from './palette.ts'

const TILE_PIXELS = 512
const TILE_UNITS = 8
/** Large enough to fill any window. */
const BACKDROP_UNITS = 160

/** SVG paths, each about 40 across and centred on the origin. */
const ALIEN =
  'M0 18c-9 0-17-9-17-17s8-13 17-13 17 5 17 13S9 18 0 18zM-11 0q6 0 7 6-6 0-7-6zM11 0q-6 0-7 6 6 0 7-6zM-3 11q3 2 6 0M-6-12l-4-8m-2-2a2 2 0 104 0 2 2 0 10-4 0M6-12l4-8m-2-2a2 2 0 104 0 2 2 0 10-4 0'
const HEART = 'M0 14C-22-1-12-20 0-7 12-20 22-1 0 14z'
const CANDY =
  'M-9 0a9 9 0 1018 0A9 9 0 10-9 0l-11-7q2 7 0 14zM9 0l11-7q-2 7 0 14zM-4-8q6 7 2 17M3-8q4 6 2 15'
const LOLLIPOP = 'M0 5a12 12 0 10-12-12A9 9 0 006-7 6 6 0 00-6-7a3 3 0 006 0M0 5q-11-1-12-12M0 5v18'
const SAUCER = 'M-9-3a9 10 0 0118 0q-9 4-18 0C-30 2-18 9 0 9S30 2 9-3M-8 14l-3 6M0 15v7m8-8l3 6'
const LETTER = 'M-16-11h32v22h-32zM-16-11L0 3l16-14'
const TWINKLE = 'M0-6q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6z'

/** Positions are percentages of the tile, and angles are in radians. */
const DOODLES: [path: string, x: number, y: number, angle: number][] = [
  [ALIEN, 14, 14, -0.25],
  [HEART, 45, 9, 0.3],
  [CANDY, 76, 17, -0.5],
  [LOLLIPOP, 36, 38, 0.4],
  [SAUCER, 66, 46, -0.2],
  [HEART, 9, 52, -0.3],
  [HEART, 91, 42, 0.2],
  [CANDY, 24, 78, 0.5],
  [ALIEN, 54, 76, 0.2],
  [LETTER, 86, 80, -0.3],
  [TWINKLE, 57, 27, 0],
  [TWINKLE, 19, 34, 0],
  [TWINKLE, 38, 60, 0],
  [TWINKLE, 76, 64, 0],
  [TWINKLE, 6, 92, 0],
  [TWINKLE, 68, 95, 0],
]

function paintDoodles(context: CanvasRenderingContext2D): void {
  fillCanvas(context, PALETTE.sky)
  Object.assign(context, { lineWidth: 2, lineCap: 'round', lineJoin: 'round' })
  for (const [path, x, y, angle] of DOODLES) {
    context.setTransform(1.2, 0, 0, 1.2, (x * TILE_PIXELS) / 100, (y * TILE_PIXELS) / 100)
    context.rotate(angle)
    context.strokeStyle = path === HEART ? PALETTE.doodleHeart : PALETTE.doodle
    context.stroke(new Path2D(path))
  }
}

/** The doodled paper. It is unlit, so that its colour on screen is exactly the palette's. */
export function createBackdrop(): Mesh {
  const map = paintTexture(TILE_PIXELS, TILE_PIXELS, paintDoodles)
  map.wrapS = map.wrapT = RepeatWrapping
  map.repeat.setScalar(BACKDROP_UNITS / TILE_UNITS)
  map.minFilter = LinearFilter
  map.generateMipmaps = false
  const material = new MeshBasicMaterial({ map, depthTest: false })
  const backdrop = new Mesh(new PlaneGeometry(BACKDROP_UNITS, BACKDROP_UNITS), material)
  backdrop.position.z = BACKDROP_Z
  backdrop.renderOrder = -1
  return backdrop
}
