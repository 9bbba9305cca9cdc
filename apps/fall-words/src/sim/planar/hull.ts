import type { Pose } from '../rotation.ts'
import { Bounds } from './bounds.ts'

export interface Surface {
  friction: number
  /** A bumper's launch speed for a letter of average mass; otherwise 0. */
  kick: number
  /** A conveyor's surface speed, clockwise. */
  beltSpeed: number
  /** The index of its element in the level, or -1 for a letter. */
  element: number
}

export class Corner {
  x = NaN
  y = NaN
  next: Corner = this
  previous: Corner = this
  readonly localX: number
  readonly localY: number

  constructor(localX: number, localY: number) {
    this.localX = localX
    this.localY = localY
  }
}

/** A point, a segment or an anticlockwise convex polygon, grown by a radius. */
export class Hull {
  readonly bounds = new Bounds()
  readonly corners: readonly Corner[]
  /** The corners at which an edge starts. A segment has one edge, not two. */
  readonly edges: readonly Corner[]
  readonly radius: number
  readonly surface: Surface

  constructor(points: readonly { x: number; y: number }[], radius: number, surface: Surface) {
    this.corners = points.map(({ x, y }) => new Corner(x, y))
    this.corners.forEach((corner, at) => {
      corner.next = this.corners[(at + 1) % points.length] ?? corner
      corner.next.previous = corner
    })
    this.edges = points.length === 2 ? this.corners.slice(0, 1) : this.corners
    this.radius = radius
    this.surface = surface
  }

  place({ x, y, cos, sin }: Pose): void {
    this.bounds.clear()
    for (const corner of this.corners) {
      corner.x = x + cos * corner.localX - sin * corner.localY
      corner.y = y + sin * corner.localX + cos * corner.localY
      this.bounds.include(corner.x, corner.y, this.radius)
    }
  }

  /** The signed distance to `point`, negative inside. Sets `outward` to the surface normal. */
  gapTo(point: { x: number; y: number }, outward: { x: number; y: number }): number {
    let nearest = Infinity
    let nearestX = 0
    let nearestY = 0
    let inside = this.edges.length > 2
    for (const from of this.edges) {
      const edgeX = from.next.x - from.x
      const edgeY = from.next.y - from.y
      const x = point.x - from.x
      const y = point.y - from.y
      const along = x * edgeX + y * edgeY
      const t = along <= 0 ? 0 : Math.min(1, along / (edgeX * edgeX + edgeY * edgeY))
      const awayX = x - t * edgeX
      const awayY = y - t * edgeY
      const squared = awayX * awayX + awayY * awayY
      if (edgeX * y < edgeY * x) inside = false
      if (squared < nearest) {
        nearest = squared
        nearestX = awayX
        nearestY = awayY
      }
    }
    const distance = inside ? -Math.sqrt(nearest) : Math.sqrt(nearest)
    outward.x = distance === 0 ? 0 : nearestX / distance
    outward.y = distance === 0 ? 1 : nearestY / distance
    return distance - this.radius
  }
}
