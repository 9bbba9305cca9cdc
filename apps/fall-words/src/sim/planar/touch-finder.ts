import type { Corner, Hull, Surface } from './hull.ts'
import type { PlanarBody } from './planar-body.ts'

/** A place where two bodies touch or soon may. The normal points from the first to the second. */
export class Touch {
  x = NaN
  y = NaN
  normalX = NaN
  normalY = NaN
  gap = NaN
  friction = NaN
  /** The first body's surface. Scenery always comes first. */
  surface: Surface | undefined = undefined
}

const MOST_TOUCHES = 10
const SAME_PLACE_SQUARED = 0.05 * 0.05
const SAME_DIRECTION = 0.95
/** A corner whose own edge leans further than this toward the other hull is not the nearest. */
const LEAN_SQUARED = 0.3 * 0.3

function leansIn(corner: Corner, neighbour: Corner, outward: { x: number; y: number }): boolean {
  const edgeX = neighbour.x - corner.x
  const edgeY = neighbour.y - corner.y
  const rise = edgeX * outward.x + edgeY * outward.y
  return rise < 0 && rise * rise > LEAN_SQUARED * (edgeX * edgeX + edgeY * edgeY)
}

/** Finds the closest few touches between two bodies, in a list that it reuses. */
export class TouchFinder {
  readonly touches = Array.from({ length: MOST_TOUCHES }, () => new Touch())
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

  /** `sense` is 1 when `hull` belongs to the second body, and -1 when to the first. */
  private testCorners(hull: Hull, against: Hull, sense: number): void {
    const { outward } = this
    for (const corner of hull.corners) {
      if (!against.bounds.isNearPoint(corner, this.margin + hull.radius)) continue
      const gap = against.gapTo(corner, outward) - hull.radius
      if (gap > this.margin) continue
      if (leansIn(corner, corner.next, outward)) continue
      if (leansIn(corner, corner.previous, outward)) continue
      const x = corner.x - outward.x * (hull.radius + gap / 2)
      const y = corner.y - outward.y * (hull.radius + gap / 2)
      const touch = this.slotFor(x, y, sense, gap)
      if (!touch) continue
      touch.x = x
      touch.y = y
      touch.normalX = outward.x * sense
      touch.normalY = outward.y * sense
      touch.gap = gap
      touch.friction = Math.min(hull.surface.friction, against.surface.friction)
      touch.surface = sense < 0 ? hull.surface : against.surface
    }
  }

  /** A new touch replaces a wider one in the same place, or the widest when the list is full. */
  private slotFor(x: number, y: number, sense: number, gap: number): Touch | undefined {
    let widest: Touch | undefined
    for (let at = 0; at < this.count; at++) {
      const touch = this.touches[at] as Touch
      const apart = (touch.x - x) * (touch.x - x) + (touch.y - y) * (touch.y - y)
      const facing = (touch.normalX * this.outward.x + touch.normalY * this.outward.y) * sense
      if (apart < SAME_PLACE_SQUARED && facing > SAME_DIRECTION) {
        return gap < touch.gap ? touch : undefined
      }
      if (touch.gap > (widest ? widest.gap : gap)) widest = touch
    }
    return this.count < MOST_TOUCHES ? this.touches[this.count++] : widest
  }
}
