import { projectUv } from '@lexicade/engine-core/modelling'
import { MirroredRepeatWrapping, type BufferGeometry } from 'three'
import { RENDER_ORDER } from './camera.ts'
import { paintedMesh, type Scenery } from './scenery.ts'
import { paintWideSurface } from './surfaces.ts'

/** The painted part of a wall, in world units. It is mirrored to each side, and its edge colours run on above and below. */
export interface MuralArea {
  width: number
  bottom: number
  top: number
  pixelsPerUnit: number
}

/** The back of the scene. `paint` draws in world units, with y upwards. */
export function createMural(
  wall: BufferGeometry,
  { width, bottom, top, pixelsPerUnit: scale }: MuralArea,
  paint: (context: CanvasRenderingContext2D) => void,
): Scenery {
  const map = paintWideSurface(width * scale, (top - bottom) * scale, (context) => {
    context.setTransform(scale, 0, 0, -scale, (width / 2) * scale, top * scale)
    paint(context)
  })
  map.wrapS = MirroredRepeatWrapping
  projectUv(wall, ({ x, y }) => [x / width + 0.5, (y - bottom) / (top - bottom)])
  return paintedMesh(wall, map, RENDER_ORDER.wall)
}
