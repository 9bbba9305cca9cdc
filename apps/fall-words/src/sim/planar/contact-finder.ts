import type { Corner, Hull, Surface } from './hull.ts'
import type { PlanarBody } from './planar-body.ts'

/** A place where two bodies touch or soon may. The normal points from the first to the second. */
export class ContactPoint {
  x = NaN
  y = NaN
  normalX = NaN
  normalY = NaN
  gap = NaN
  friction = NaN
  /** The first body's surface. Scenery always comes first. */
  surface: Surface | undefined = undefined
}

const MAX_POINTS = 10
const SAME_PLACE_SQUARED = 0.05 * 0.05
const SAME_DIRECTION = 0.95
/** A corner is skipped if an edge from it slopes toward the other hull by more than this sine. */
const LEAN_SQUARED = 0.3 * 0.3

function leansIn(corner: Corner, neighbour: Corner, outward: { x: number; y: number }): boolean {
  const edgeX = neighbour.x - corner.x
  const edgeY = neighbour.y - corner.y
  const rise = edgeX * outward.x + edgeY * outward.y
  return rise < 0 && rise * rise > LEAN_SQUARED * (edgeX * edgeX + edgeY * edgeY)
}

/** Finds the closest contact points between two bodies. The list is reused between calls. */
export class ContactFinder {
  readonly points = Array.from({ length: MAX_POINTS }, () => new ContactPoint())
  count = 0
  private margin = NaN
  private readonly outward = { x: NaN, y: NaN }

  find(first: PlanarBody, second: PlanarBody, margin: number): void {
    this.count = 0
    this.margin = margin
    for (const hull of first.hulls) {
      if (!hull.bounds.isNear(second.bounds, margin)) continue
      second.placeHulls()
      for (const other of second.hulls) {
        if (!hull.bounds.isNear(other.bounds, margin)) continue
        this.testCorners(hull, other, -1)
        this.testCorners(other, hull, 1)
      }
    }
  }

  /** `sign` is 1 when `hull` belongs to the second body, and -1 when to the first. */
  private testCorners(hull: Hull, against: Hull, sign: number): void {
    const { outward } = this
    for (const corner of hull.corners) {
      if (!against.bounds.isNearPoint(corner, this.margin + hull.radius)) continue
      const gap = against.gapTo(corner, outward) - hull.radius
      if (gap > this.margin) continue
      if (leansIn(corner, corner.next, outward)) continue
      if (leansIn(corner, corner.previous, outward)) continue
      const x = corner.x - outward.x * (hull.radius + gap / 2)
      const y = corner.y - outward.y * (hull.radius + gap / 2)
      const point = this.slotFor(x, y, sign, gap)
      if (!point) continue
      point.x = x
      point.y = y
      point.normalX = outward.x * sign
      point.normalY = outward.y * sign
      point.gap = gap
      point.friction = Math.min(hull.surface.friction, against.surface.friction)
      point.surface = sign < 0 ? hull.surface : against.surface
    }
  }

  /** A new point replaces a duplicate with a wider gap, or the widest when the list is full. */
  private slotFor(x: number, y: number, sign: number, gap: number): ContactPoint | undefined {
    let widest: ContactPoint | undefined
    for (let at = 0; at < this.count; at++) {
      const point = this.points[at] as ContactPoint
      const apart = (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y)
      const facing = (point.normalX * this.outward.x + point.normalY * this.outward.y) * sign
      if (apart < SAME_PLACE_SQUARED && facing > SAME_DIRECTION) {
        return gap < point.gap ? point : undefined
      }
      if (point.gap > (widest ? widest.gap : gap)) widest = point
    }
    return this.count < MAX_POINTS ? this.points[this.count++] : widest
  }
}
