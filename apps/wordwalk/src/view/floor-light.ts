import { fillCanvas, paintTexture } from '@lexicade/engine-core/painting'
import { LinearFilter, type BufferGeometry, type Texture } from 'three'
import { ROOM } from '../sim/room.ts'
import { TO_SUN } from './lights.ts'
import { PANE, WINDOWS } from './windows.ts'

const SIZE = 512
const SCALE = { x: SIZE / (ROOM.halfWidth * 2), z: SIZE / (ROOM.front - ROOM.back) }

/** The light where there is neither shadow nor direct sun. */
export const PLAIN_LIGHT = '#e6e6ec'
const SHADOW = 'rgb(104 62 70 / 0.36)'
const SUNSHINE = '#fffdf6'
/** Stretches the patches of sunshine, so that they reach the middle of a narrow screen. */
const SUNSHINE_REACH = 2.3
const BLUR = { furniture: 7, corners: 26, sunshine: 5 }

type Context = CanvasRenderingContext2D
type Pixel = [number, number]

/** Where the sun casts a point onto the floor. */
function project(x: number, y: number, z: number): Pixel {
  const reach = y / TO_SUN.y
  return [
    (x - TO_SUN.x * reach + ROOM.halfWidth) * SCALE.x,
    (z - TO_SUN.z * reach - ROOM.back) * SCALE.z,
  ]
}

function fillPolygon(context: Context, corners: Pixel[]): void {
  context.beginPath()
  for (const corner of corners) context.lineTo(...corner)
  context.fill()
}

/** Blurs by drawing off the canvas and keeping the shadow, as Safari has no canvas filters. */
function paintBlurred(
  context: Context,
  colour: string,
  blur: number,
  paint: (stencil: Context) => void,
): void {
  const stencil = paintTexture(SIZE, SIZE, paint).image
  Object.assign(context, { shadowColor: colour, shadowBlur: blur, shadowOffsetX: SIZE * 2 })
  context.drawImage(stencil, -SIZE * 2, 0)
}

function traceShadows(stencil: Context, casters: BufferGeometry): void {
  const points = casters.getAttribute('position')
  const corners = casters.index?.array ?? []
  const pixel = (corner: number): Pixel => {
    const index = corners[corner] ?? 0
    return project(points.getX(index), points.getY(index), points.getZ(index))
  }
  for (let index = 0; index < corners.length; index += 3) {
    const [a, b, c] = [pixel(index), pixel(index + 1), pixel(index + 2)]
    // Skips triangles that face away from the sun, or are too small to see.
    const area = (b[1] - a[1]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[1] - a[1])
    if (area > 1) fillPolygon(stencil, [a, b, c])
  }
}

function traceSunshine(stencil: Context): void {
  const corner = (along: number, across: number, up: number): Pixel =>
    project(
      -ROOM.halfWidth,
      (PANE.centre + (up * PANE.height) / 2) * SUNSHINE_REACH,
      along + (across * PANE.width) / 2,
    )
  const bar = 0.08
  for (const { along } of WINDOWS.filter(({ wall }) => wall === 'left')) {
    for (const across of [-1, 1]) {
      for (const up of [-1, 1]) {
        fillPolygon(stencil, [
          corner(along, across * bar, up * bar),
          corner(along, across, up * bar),
          corner(along, across, up),
          corner(along, across * bar, up),
        ])
      }
    }
  }
}

/**
 * Sunshine and soft shadows, painted once from the furniture's own triangles. Nothing that casts
 * them moves, so this is softer and cheaper than a shadow map, and the same in every quality tier.
 */
export function paintFloorLight(casters: BufferGeometry[]): Texture {
  const texture = paintTexture(SIZE, SIZE, (context) => {
    fillCanvas(context, PLAIN_LIGHT)
    paintBlurred(context, SUNSHINE, BLUR.sunshine, traceSunshine)
    paintBlurred(context, SHADOW, BLUR.furniture, (stencil) => {
      for (const each of casters) traceShadows(stencil, each)
    })
    paintBlurred(context, SHADOW, BLUR.corners, (stencil) => {
      stencil.lineWidth = BLUR.corners
      stencil.strokeRect(0, 0, SIZE, SIZE)
    })
  })
  return Object.assign(texture, { generateMipmaps: false, minFilter: LinearFilter })
}
