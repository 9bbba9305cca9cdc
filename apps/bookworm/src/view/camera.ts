import type { Size } from '@lexicade/engine-core/stage'
import { MathUtils, Vector3, type PerspectiveCamera } from 'three'
import { columnOf, rowOf, SIZE } from '../rules/board.ts'
import type { Layout } from './layout.ts'

// A world unit is one tile. The tiles' faces lie in the plane z = 0, centred on the origin.
export const CAMERA = new Vector3(0, 4, 17)
export const PAGE_Y = -3.82
export const DESK_Y = -4.32
export const FRAME_EDGE = 3.76

const PAGE_WIDTH = { portrait: 4.3, min: 6, max: 8.2 }

/** Render order, nearest first, so that the GPU skips most hidden pixels. */
export const RENDER_ORDER = {
  frame: 1,
  book: 2,
  binding: 3,
  desk: 4,
  bookcases: 5,
  wall: 6,
  tileFaces: 7,
  sprites: 8,
  blaze: 9,
}

export const xOf = (cell: number): number => columnOf(cell) - (SIZE - 1) / 2
export const yOf = (cell: number): number => (SIZE - 1) / 2 - rowOf(cell)

/** The camera is above the board, so a lifted tile would look lower. This raises it instead. */
export const liftedY = (y: number, lift: number): number =>
  y + lift * ((CAMERA.y - y) / CAMERA.z + 0.12)

/** The page's layout, in world units. */
export interface Framing {
  isPortrait: boolean
  /** The CSS pixels in one tile. */
  unit: number
  /** The screen's lower edge, in the plane of the tiles. */
  bottom: number
  /** Half the open book's width: as much as fits on the screen. */
  pageWidth: number
  wormBox: { x: number; width: number; floor: number; height: number }
  /** Its middle and size. */
  sideBox: { x: number; y: number; width: number; height: number }
  toWorld(clientX: number, clientY: number): { x: number; y: number }
}

/**
 * Shifts the lens instead of tilting the camera. The book is seen from above, yet the tiles stay
 * square and lie exactly under their buttons.
 */
export function frameCamera(
  camera: PerspectiveCamera,
  { width, height }: Size,
  { board, wormBox, sideBox }: Layout,
): Framing {
  const unit = board.width / SIZE
  const centreX = board.left + board.width / 2
  const centreY = board.top + board.height / 2
  const toWorld: Framing['toWorld'] = (x, y) => ({
    x: (x - centreX) / unit,
    y: (centreY - y) / unit,
  })

  camera.position.copy(CAMERA)
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / unit / 2 / CAMERA.z))
  const horizon = centreY - CAMERA.y * unit
  camera.setViewOffset(width, height, width / 2 - centreX, height / 2 - horizon, width, height)

  const isPortrait = wormBox.top + wormBox.height < centreY
  const floor = isPortrait ? FRAME_EDGE - 0.08 : PAGE_Y
  const wormTop = toWorld(wormBox.left + wormBox.width / 2, wormBox.top)
  const corner = toWorld(0, height)
  return {
    isPortrait,
    unit,
    toWorld,
    bottom: corner.y,
    pageWidth: isPortrait
      ? PAGE_WIDTH.portrait
      : MathUtils.clamp(-corner.x * 0.93, PAGE_WIDTH.min, PAGE_WIDTH.max),
    wormBox: { x: wormTop.x, width: wormBox.width / unit, floor, height: wormTop.y - floor },
    sideBox: {
      ...toWorld(sideBox.left + sideBox.width / 2, sideBox.top + sideBox.height / 2),
      width: sideBox.width / unit,
      height: sideBox.height / unit,
    },
  }
}
