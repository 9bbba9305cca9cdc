import type { Size } from '@lexicade/engine-core/stage'
import { MathUtils, Vector3, type PerspectiveCamera } from 'three'
import { columnOf, rowOf, SIZE } from '../rules/board.ts'
import type { Layout } from './layout.ts'

// A world unit is one tile. The tiles' faces lie in the plane z = 0, centred on the origin.
export const EYE = new Vector3(0, 4, 17)
export const PAGE_Y = -3.82
export const DESK_Y = -4.32
export const FRAME_EDGE = 3.76

const PAGE_WIDTH = { portrait: 4.3, least: 6, most: 8.2 }

/** Near things are drawn first, so that little of what they hide is ever shaded. */
export const LAYERS = { frame: 1, book: 2, binding: 3, desk: 4, bookcases: 5, wall: 6, sprites: 7 }

export const xOf = (cell: number): number => columnOf(cell) - (SIZE - 1) / 2
export const yOf = (cell: number): number => (SIZE - 1) / 2 - rowOf(cell)

/** Seen from above, what comes forward seems to sink. This is the height at which it rises instead. */
export const liftedY = (y: number, lift: number): number => y + lift * ((EYE.y - y) / EYE.z + 0.12)

/** The page's layout, in world units. */
export interface Framing {
  isPortrait: boolean
  /** The screen's lower edge, in the plane of the tiles. */
  bottom: number
  /** As wide as lets the whole open book fit across the screen. */
  pageWidth: number
  wormBox: { x: number; width: number; floor: number; height: number }
  toWorld(clientX: number, clientY: number): { x: number; y: number }
}

/**
 * Shifts the lens instead of tilting the camera. The book is seen from above, yet the tiles stay
 * square and lie exactly under their buttons.
 */
export function frameCamera(
  camera: PerspectiveCamera,
  size: Size,
  { board, wormBox }: Layout,
): Framing {
  const { width, height } = size
  const unit = board.width / SIZE
  const centreX = board.left + board.width / 2
  const centreY = board.top + board.height / 2
  const toWorld: Framing['toWorld'] = (x, y) => ({
    x: (x - centreX) / unit,
    y: (centreY - y) / unit,
  })

  camera.position.copy(EYE)
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / unit / 2 / EYE.z))
  const horizon = centreY - EYE.y * unit
  camera.setViewOffset(width, height, width / 2 - centreX, height / 2 - horizon, width, height)

  const isPortrait = wormBox.top + wormBox.height < centreY
  const floor = isPortrait ? FRAME_EDGE - 0.08 : PAGE_Y
  const wormTop = toWorld(wormBox.left + wormBox.width / 2, wormBox.top)
  const corner = toWorld(0, height)
  return {
    isPortrait,
    toWorld,
    bottom: corner.y,
    pageWidth: isPortrait
      ? PAGE_WIDTH.portrait
      : MathUtils.clamp(-corner.x * 0.93, PAGE_WIDTH.least, PAGE_WIDTH.most),
    wormBox: { x: wormTop.x, width: wormBox.width / unit, floor, height: wormTop.y - floor },
  }
}
