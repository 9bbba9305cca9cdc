import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  Mesh,
  MeshBasicMaterial,
} from 'three'

export interface Point {
  x: number
  y: number
}

/** Red, green, blue and opacity. */
export type Pen = readonly number[]

export const penOf = (color: string, opacity = 1): Pen => [...new Color(color), opacity]

/** Flat lines and dots that are drawn afresh for each frame, all in one draw call. */
export interface Sketch {
  mesh: Mesh
  clear(): void
  line(pen: Pen, from: Point, to: Point, width: number): void
  dot(pen: Pen, middle: Point, diameter: number): void
  /** Corners go anticlockwise, and the first must see all the others. */
  fill(pen: Pen, corners: readonly Point[]): void
}

/** The point at `distance` from `middle`, in the direction `angle`. */
export const around = (middle: Point, angle: number, distance: number): Point => ({
  x: middle.x + distance * Math.cos(angle),
  y: middle.y + distance * Math.sin(angle),
})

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
  range.count = 0
  // Only the part in use is sent to the GPU.
  const used = [positions, colors].map((each) => ({ each, span: { start: 0, count: 0 } }))

  /** Corners go anticlockwise. */
  function triangle(pen: Pen, ...corners: Point[]): void {
    if (range.count >= positions.count) return
    for (const { x, y } of corners) {
      positions.setXY(range.count, x, y)
      colors.set(pen, 4 * range.count++)
    }
    for (const { each, span } of used) {
      span.count = range.count * each.itemSize
      each.updateRanges[0] = span
      each.needsUpdate = true
    }
  }

  return {
    mesh,
    clear: () => void (range.count = 0),
    line(pen, from, to, width) {
      const left = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2
      const [start, end] = [around(from, left, -width / 2), around(to, left, width / 2)]
      triangle(pen, start, around(to, left, -width / 2), end)
      triangle(pen, start, end, around(from, left, width / 2))
    },
    fill(pen, [first, ...rest]) {
      if (first)
        rest.slice(1).forEach((corner, at) => triangle(pen, first, rest[at] ?? corner, corner))
    },
    dot(pen, middle, diameter) {
      const sides = Math.min(24, Math.ceil(4 + 40 * diameter))
      const rim = (side: number): Point =>
        around(middle, (2 * Math.PI * side) / sides, diameter / 2)
      for (let side = 0; side < sides; side++) triangle(pen, middle, rim(side), rim(side + 1))
    },
  }
}
