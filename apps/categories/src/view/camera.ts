import type { Size } from '@lexicade/engine-core/stage'
import { MathUtils, type PerspectiveCamera } from 'three'
import { SLANT } from './layout.ts'

const DISTANCE_IN_SCREENS = 4.5
const DEPTH_RANGE = 400

/**
 * Looks down on the quilt from a little in front, as at a table. The lens is shifted rather than
 * turned, so the blocks show their sides while the plane of their tops (z = 0) stays in CSS pixels:
 * the page's point (x, y) is the scene's (x, -y), and each button lies exactly over its block.
 */
export function frameCamera(camera: PerspectiveCamera, { width, height }: Size): void {
  const distance = DISTANCE_IN_SCREENS * Math.max(width, height)
  const shift = distance * SLANT
  camera.position.set(width / 2, -height / 2 - shift, distance)
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / distance))
  camera.near = Math.max(1, distance - DEPTH_RANGE)
  camera.far = distance + DEPTH_RANGE
  camera.setViewOffset(width, height, 0, -shift, width, height)
}
