import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  Mesh,
  MeshBasicMaterial,
  Sphere,
} from 'three'
import { distance, moved, polygon, type Point } from './points.ts'

/** Red, green, blue and opacity. */
export type Pen = readonly [number, number, number, number]

export function penOf(color: string, opacity = 1): Pen {
  const { r, g, b } = new Color(color)
  return [r, g, b, opacity]
}

/** Flat lines and dots that are drawn afresh for each frame, all in one draw call. */
export interface Sketch {
  mesh: Mesh
  clear(): void
  line(pen: Pen, from: Point, to: Point, width: number): void
  dot(pen: Pen, middle: Point, diameter: number): void
  /** Corners go anticlockwise, and the first must see all the others. */
  fill(pen: Pen, corners: readonly Point[]): void
}

/** Whatever is drawn past `capacity` triangles is left out. */
export function createSketch(capacity: number, z: number): Sketch {
  const attribute = (size: number): BufferAttribute =>
    new BufferAttribute(new Float32Array(3 * capacity * size), size).setUsage(DynamicDrawUsage)
  const [positions, colors] = [attribute(3), attribute(4)]
  const geometry = new BufferGeometry()
    .setAttribute('position', positions)
    .setAttribute('color', colors)
  const material = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
  })
  const mesh = new Mesh(geometry, material)
  const range = geometry.drawRange
  mesh.position.z = z
  mesh.frustumCulled = false
  // three would search the whole buffer for a centre to sort by, though only `z` matters.
  geometry.boundingSphere = new Sphere()
  range.count = 0
  // Only the part in use is sent to the GPU.
  const used = [positions, colors].map((each) => ({ each, span: { start: 0, count: 0 } }))

  function fill(pen: Pen, corners: readonly Point[]): void {
    if (range.count + 3 * (corners.length - 2) > positions.count) return
    for (let last = 2; last < corners.length; last++) {
      for (const at of [0, last - 1, last]) {
        const { x, y } = corners[at] as Point
        positions.setXY(range.count, x, y)
        colors.setXYZW(range.count++, ...pen)
      }
    }
    for (const { each, span } of used) {
      span.count = range.count * each.itemSize
      each.updateRanges[0] = span
      each.needsUpdate = true
    }
  }

  return {
    mesh,
    fill,
    clear: () => void (range.count = 0),
    line(pen, from, to, width) {
      const share = width / 2 / (distance(from, to) || 1)
      const [x, y] = [(from.y - to.y) * share, (to.x - from.x) * share]
      fill(pen, [moved(from, -x, -y), moved(to, -x, -y), moved(to, x, y), moved(from, x, y)])
    },
    dot(pen, middle, diameter) {
      const sides = Math.min(24, Math.ceil(4 + 40 * diameter))
      fill(pen, polygon(middle, sides, diameter / 2))
    },
  }
}
