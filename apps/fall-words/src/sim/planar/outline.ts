import type { Pose } from '../rotation.ts'
import type { Bounds } from './bounds.ts'
import type { Hull, Surface } from './hull.ts'

/** A hull's record. */
const LEFT = 0
const RIGHT = 1
const BOTTOM = 2
const TOP = 3
const RADIUS = 4
const FIRST_CORNER = 5
const HULL_SIZE = 6
/** A corner's record. */
const X = 0
const Y = 1
const LOCAL_X = 2
const LOCAL_Y = 3
export const CORNER_SIZE = 4

/** A point, and what `Outline.measure` has found out about it. */
export class Probe {
  x = NaN
  y = NaN
  /** The signed distance from the hull, negative inside. */
  gap = NaN
  outwardX = NaN
  outwardY = NaN
}

/**
 * A body's hulls where they lie on the stage, each known by its index. They are one flat array: as
 * objects they take five times the memory, and a large heap outgrows the processor's cache.
 */
export class Outline {
  readonly count: number
  readonly surfaces: readonly Surface[]
  /** The hulls' records, an empty one to end the last, and then the corners'. */
  private readonly data: Float64Array

  constructor(hulls: readonly Hull[]) {
    this.count = hulls.length
    this.surfaces = hulls.map(({ surface }) => surface)
    let corner = (hulls.length + 1) * HULL_SIZE
    const size = hulls.reduce((sum, { corners }) => sum + corners.length * CORNER_SIZE, corner)
    const data = (this.data = new Float64Array(size))
    hulls.forEach(({ corners, radius }, hull) => {
      data[hull * HULL_SIZE + RADIUS] = radius
      data[hull * HULL_SIZE + FIRST_CORNER] = corner
      for (const { x, y } of corners) {
        data[corner + LOCAL_X] = x
        data[corner + LOCAL_Y] = y
        corner += CORNER_SIZE
      }
    })
    data[hulls.length * HULL_SIZE + FIRST_CORNER] = corner
  }

  radiusOf(hull: number): number {
    return this.data[hull * HULL_SIZE + RADIUS] as number
  }

  /** A hull's corners run from this, in steps of `CORNER_SIZE`, up to the next hull's first. */
  firstCornerOf(hull: number): number {
    return (this.data[hull * HULL_SIZE + FIRST_CORNER] as number) | 0
  }

  xOf(corner: number): number {
    return this.data[corner + X] as number
  }

  yOf(corner: number): number {
    return this.data[corner + Y] as number
  }

  /** Moves the hulls to `pose`, and fits `bounds` round them. */
  place({ x, y, cos, sin }: Pose, bounds: Bounds): void {
    const { data } = this
    bounds.clear()
    for (let hull = 0; hull < this.count; hull++) {
      const radius = this.radiusOf(hull)
      const end = this.firstCornerOf(hull + 1)
      let left = Infinity
      let right = -Infinity
      let bottom = Infinity
      let top = -Infinity
      for (let corner = this.firstCornerOf(hull); corner < end; corner += CORNER_SIZE) {
        const localX = data[corner + LOCAL_X] as number
        const localY = data[corner + LOCAL_Y] as number
        const cornerX = (data[corner + X] = x + cos * localX - sin * localY)
        const cornerY = (data[corner + Y] = y + sin * localX + cos * localY)
        if (cornerX < left) left = cornerX
        if (cornerX > right) right = cornerX
        if (cornerY < bottom) bottom = cornerY
        if (cornerY > top) top = cornerY
      }
      const at = hull * HULL_SIZE
      data[at + LEFT] = left -= radius
      data[at + RIGHT] = right += radius
      data[at + BOTTOM] = bottom -= radius
      data[at + TOP] = top += radius
      bounds.includeBox(left, right, bottom, top)
    }
  }

  /** Copies a hull's bounding box. */
  readBounds(hull: number, bounds: Bounds): void {
    const { data } = this
    const at = hull * HULL_SIZE
    bounds.left = data[at + LEFT] as number
    bounds.right = data[at + RIGHT] as number
    bounds.bottom = data[at + BOTTOM] as number
    bounds.top = data[at + TOP] as number
  }

  /** The first hull from `from` on whose box is within `margin` of `bounds`, or else `count`. */
  nextNear(from: number, { left, right, bottom, top }: Bounds, margin: number): number {
    const { data, count } = this
    for (let hull = from; hull < count; hull++) {
      const at = hull * HULL_SIZE
      const isNear =
        (data[at + LEFT] as number) <= right + margin &&
        left <= (data[at + RIGHT] as number) + margin &&
        (data[at + BOTTOM] as number) <= top + margin &&
        bottom <= (data[at + TOP] as number) + margin
      if (isNear) return hull
    }
    return count
  }

  /** Finds how far `probe` is from a hull, and the normal of the nearest surface. */
  measure(hull: number, probe: Probe): void {
    const first = this.firstCornerOf(hull)
    const last = this.firstCornerOf(hull + 1) - CORNER_SIZE
    let isInside = last > first + CORNER_SIZE
    // A segment has one edge, not two.
    const lastEdge = isInside ? last : first
    let nearest = Infinity
    let nearestX = 0
    let nearestY = 0
    for (let from = first; from <= lastEdge; from += CORNER_SIZE) {
      const to = from === last ? first : from + CORNER_SIZE
      const edgeX = this.xOf(to) - this.xOf(from)
      const edgeY = this.yOf(to) - this.yOf(from)
      const x = probe.x - this.xOf(from)
      const y = probe.y - this.yOf(from)
      const along = x * edgeX + y * edgeY
      const t = along <= 0 ? 0 : Math.min(1, along / (edgeX * edgeX + edgeY * edgeY))
      const awayX = x - t * edgeX
      const awayY = y - t * edgeY
      const squared = awayX * awayX + awayY * awayY
      if (isInside && edgeX * y < edgeY * x) isInside = false
      if (squared < nearest) {
        nearest = squared
        nearestX = awayX
        nearestY = awayY
      }
    }
    const distance = isInside ? -Math.sqrt(nearest) : Math.sqrt(nearest)
    probe.outwardX = distance === 0 ? 0 : nearestX / distance
    probe.outwardY = distance === 0 ? 1 : nearestY / distance
    probe.gap = distance - this.radiusOf(hull)
  }
}
