import type { Size } from '@lexicade/engine-core/stage'
import { Matrix4, OrthographicCamera } from 'three'
import { STAGE } from '../sim/stage.ts'
import type { Layout } from './layout.ts'

const DEPTH_RANGE = 5
/** An oblique projection: it shows the sides of things, and leaves the plane z = 0 undistorted. */
const SLANT = new Matrix4().makeShear(0, 0, 0, 0, -0.08, 0.22)

export function createCamera(): OrthographicCamera {
  return new OrthographicCamera(-1, 1, 1, -1, -DEPTH_RANGE, DEPTH_RANGE)
}

/** Makes the stage fill `layout` exactly, and the backdrop the rest of the window. */
export function frameCamera(camera: OrthographicCamera, size: Size, layout: Layout): void {
  const unitsPerPixel = STAGE.width / Math.max(1, layout.width)
  camera.left = STAGE.left - layout.left * unitsPerPixel
  camera.right = camera.left + size.width * unitsPerPixel
  camera.top = STAGE.top + layout.top * unitsPerPixel
  camera.bottom = camera.top - size.height * unitsPerPixel
  camera.updateProjectionMatrix()
  camera.projectionMatrix.multiply(SLANT)
}
