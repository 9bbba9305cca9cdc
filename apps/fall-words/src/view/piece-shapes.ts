import { fromTriangles, type Part } from '@lexicade/engine-core/modelling'
import {
  ExtrudeGeometry,
  Shape,
  ShapeGeometry,
  type ColorRepresentation,
  type Vector3Tuple,
} from 'three'
import type { Block } from '../sim/pieces.ts'
import { bevelled, THICKNESS } from './depths.ts'

const BEVEL = 0.035
const DECAL_Z = 0.02
/** Two triangles that make a unit square. */
const QUAD = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
] as const

function roundedRectangle(width: number, height: number, corner: number): Shape {
  // Arcs that meet exactly would leave edges of no length, which a bevel cannot follow.
  const radius = Math.min(corner, width / 2 - 0.001, height / 2 - 0.001)
  const [x, y] = [width / 2 - radius, height / 2 - radius]
  const quarter = Math.PI / 2
  return new Shape()
    .absarc(x, y, radius, 0, quarter)
    .absarc(-x, y, radius, quarter, 2 * quarter)
    .absarc(-x, -y, radius, 2 * quarter, 3 * quarter)
    .absarc(x, -y, radius, 3 * quarter, 4 * quarter)
}

const segmentsFor = (radius: number): number => (radius > 0.2 ? 5 : 2)

/** A block's bevelled body, whose face is at `z`. */
export function solid(block: Block, color: ColorRepresentation, z = 0): Part {
  const { x, y, cos, sin, width, height, radius } = block
  const options = { ...bevelled(BEVEL), curveSegments: segmentsFor(radius) }
  const geometry = new ExtrudeGeometry(roundedRectangle(width, height, radius), options)
  const angle = Math.atan2(sin, cos)
  return { geometry, color, position: [x, y, z + BEVEL - THICKNESS], rotation: [0, 0, angle] }
}

/** A block's face alone. */
export function face(block: Block, color: ColorRepresentation, z = 0): Part {
  const { x, y, cos, sin, width, height, radius } = block
  const geometry = new ShapeGeometry(roundedRectangle(width, height, radius), segmentsFor(radius))
  return { geometry, color, position: [x, y, z], rotation: [0, 0, Math.atan2(sin, cos)] }
}

interface Mark {
  x?: number
  y?: number
  z?: number
  width: number
  /** Without it, the mark is a dot. */
  height?: number
  angle?: number
}

/** A flat stroke with round ends, painted on a face. Later layers go over earlier ones. */
export function mark(color: ColorRepresentation, shape: Mark, layer = 1): Part {
  const { x = 0, y = 0, z = DECAL_Z * layer, width, height = width, angle = 0 } = shape
  const radius = Math.min(width, height) / 2
  const geometry = new ShapeGeometry(roundedRectangle(width, height, radius), segmentsFor(radius))
  return { geometry, color, position: [x, y, z], rotation: [0, 0, angle] }
}

/** As many offsets, `gap` apart, as fit in `length`, centred on 0. */
export function spaced(length: number, gap: number): number[] {
  const count = Math.max(1, Math.floor(length / gap))
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * gap)
}

export type Dash = [x: number, y: number, width: number, height: number]

/** Many small upright rectangles as one part, which is far quicker to build than a mark for each. */
export function dashes(color: ColorRepresentation, boxes: readonly Dash[]): Part {
  const corners = boxes.flatMap(([x, y, width, height]) =>
    QUAD.map(([across, up]): Vector3Tuple => [x + across * width, y + up * height, DECAL_Z / 2]),
  )
  return { geometry: fromTriangles(corners), color }
}
