import type { Size } from '@lexicade/engine-core/stage'
import {
  Box2,
  MathUtils,
  Matrix4,
  Vector2,
  Vector3,
  type PerspectiveCamera,
  type Vector3Like,
} from 'three'

/** A fixed viewpoint, zoomed and shifted so that its `subject` fills the room that the HUD leaves. */
export interface Shot {
  from: Vector3Like
  at: Vector3Like
  subject: readonly Vector3Like[]
  /** Pixels to leave clear below the subject. */
  below?: number
}

const EASE_RATE = 5
const SETTLED = 0.002
/** Where the subject sits in spare height: nearer the top, so that a taller card hardly moves it. */
const ANCHOR = 0.3

/** Points `camera` so that the shot's subject just fits `box`, in a window of `size`. */
export function aim(
  camera: PerspectiveCamera,
  shot: Shot,
  box: Omit<DOMRect, 'toJSON'>,
  size: Size,
): void {
  camera.position.copy(shot.from)
  camera.lookAt(new Vector3().copy(shot.at))
  camera.updateMatrixWorld()
  // On the plane one unit in front of the camera.
  const points = shot.subject.map((point) => {
    const { x, y, z } = new Vector3().copy(point).applyMatrix4(camera.matrixWorldInverse)
    return new Vector2(x, y).divideScalar(Math.max(-z, camera.near))
  })
  const bounds = new Box2().setFromPoints(points)
  const { x: width, y: height } = bounds.getSize(new Vector2())
  const room = Math.max(1, box.height - (shot.below ?? 0))
  const perPixel = Math.max(width / Math.max(1, box.width), height / room)
  const left = bounds.min.x - (box.left + box.width / 2) * perPixel + width / 2
  const top = bounds.max.y + box.top * perPixel + (room * perPixel - height) * ANCHOR
  const [right, bottom] = [left + size.width * perPixel, top - size.height * perPixel]
  const { near, far } = camera
  camera.projectionMatrix.makePerspective(
    left * near,
    right * near,
    top * near,
    bottom * near,
    near,
    far,
  )
}

/** Eases `camera` from where it last was towards where it has just been put. It gives true while it moves. */
export function createCameraEase(
  camera: PerspectiveCamera,
): (seconds: number, isInstant: boolean) => boolean {
  const last = {
    position: new Vector3(),
    quaternion: camera.quaternion.clone(),
    lens: new Matrix4(),
  }
  let hasLast = false

  return (seconds, isInstant) => {
    const amount = isInstant || !hasLast ? 1 : 1 - Math.exp(-EASE_RATE * seconds)
    const wanted = camera.projectionMatrix.elements
    const gaps = last.lens.elements.map((value, at) => Math.abs(value - (wanted[at] ?? 0)))
    const gap = Math.max(last.position.distanceTo(camera.position), ...gaps)
    hasLast = true
    camera.position.copy(last.position.lerp(camera.position, amount))
    camera.quaternion.copy(last.quaternion.slerp(camera.quaternion, amount))
    last.lens.fromArray(
      last.lens.elements.map((value, at) => MathUtils.lerp(value, wanted[at] ?? 0, amount)),
    )
    camera.projectionMatrix.copy(last.lens)
    camera.updateMatrixWorld()
    return amount < 1 && gap > SETTLED
  }
}
