import { Vector3, type BufferGeometry } from 'three'
import { CAMERA, FRAME_EDGE } from './camera.ts'

// Even a hidden or empty pixel costs time, so large sheets leave out the triangles that never show.

/** Well inside the card's edge, as the camera sees it. */
const COVERED = FRAME_EDGE - 0.16

/** The camera never moves: only its lens is fitted to the screen. */
export function isBehindBoard({ x, y, z }: Vector3): boolean {
  const shrink = CAMERA.z / (CAMERA.z - z)
  const seenY = CAMERA.y + (y - CAMERA.y) * shrink
  return z < 0 && Math.max(Math.abs(x * shrink), Math.abs(seenY)) < COVERED
}

/** Drops each triangle of an indexed geometry whose three corners are all `isUnseen`. */
export function trim(
  geometry: BufferGeometry,
  isUnseen: (corner: Vector3) => boolean,
): BufferGeometry {
  const positions = geometry.getAttribute('position')
  const indices = [...(geometry.index?.array ?? [])]
  const isSeen = indices.map((at) => !isUnseen(new Vector3().fromBufferAttribute(positions, at)))
  const isKept = (first: number): boolean => isSeen.slice(first, first + 3).includes(true)
  return geometry.setIndex(indices.filter((_, at) => isKept(at - (at % 3))))
}
