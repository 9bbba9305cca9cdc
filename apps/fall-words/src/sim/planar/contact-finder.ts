import { Bounds } from './bounds.ts'
import type { Surface } from './hull.ts'
import { CORNER_SIZE, Probe, type Outline } from './outline.ts'
import type { PlanarBody } from './planar-body.ts'

/** A place where two bodies touch or soon may. The normal points from the first to the second. */
export class ContactPoint {
  x = NaN
  y = NaN
  normalX = NaN
  normalY = NaN
  gap = NaN
  friction = NaN
  closingSpeed = NaN
  /** The first body's surface. Scenery always comes first. */
  surface: Surface | undefined = undefined
}

/** Contacts are made this far ahead, plus as far as the bodies can move in a tick. */
export const CONTACT_MARGIN = 0.02
const MAX_POINTS = 10
const SAME_PLACE_SQUARED = 0.05 * 0.05
const SAME_DIRECTION = 0.95
/** A corner is skipped if an edge from it slopes toward the other hull by more than this sine. */
const LEAN_SQUARED = 0.3 * 0.3

/** `probe` is at the corner. */
function leansIn(probe: Probe, outline: Outline, neighbour: number): boolean {
  const edgeX = outline.xOf(neighbour) - probe.x
  const edgeY = outline.yOf(neighbour) - probe.y
  const rise = edgeX * probe.outwardX + edgeY * probe.outwardY
  return rise < 0 && rise * rise > LEAN_SQUARED * (edgeX * edgeX + edgeY * edgeY)
}

/** One hull of the pair that is being tested. */
class Side {
  outline!: Outline
  hull = 0
  readonly bounds = new Bounds()

  get surface(): Surface {
    return this.outline.surfaces[this.hull] as Surface
  }

  start({ outline }: PlanarBody): void {
    this.outline = outline
    this.hull = -1
  }

  /** Moves on to the next hull that is near `bounds`, and returns whether there is one. */
  advance(bounds: Bounds, margin: number): boolean {
    this.hull = this.outline.nextNear(this.hull + 1, bounds, margin)
    if (this.hull === this.outline.count) return false
    this.outline.readBounds(this.hull, this.bounds)
    return true
  }
}

/** Finds the closest contact points between two bodies. The list is reused between calls. */
export class ContactFinder {
  readonly points = Array.from({ length: MAX_POINTS }, () => new ContactPoint())
  count = 0
  private margin = NaN
  private readonly probe = new Probe()
  private readonly first = new Side()
  private readonly second = new Side()

  find(firstBody: PlanarBody, secondBody: PlanarBody): void {
    const { first, second } = this
    const margin = (this.margin = CONTACT_MARGIN + firstBody.sweep + secondBody.sweep)
    this.count = 0
    firstBody.placeHulls()
    first.start(firstBody)
    while (first.advance(secondBody.bounds, margin)) {
      secondBody.placeHulls()
      second.start(secondBody)
      while (second.advance(first.bounds, margin)) {
        this.testCorners(first, second, -1)
        this.testCorners(second, first, 1)
      }
    }
  }

  /** `sign` is 1 when `side` belongs to the second body, and -1 when to the first. */
  private testCorners({ outline, hull }: Side, against: Side, sign: number): void {
    const { probe, margin } = this
    const radius = outline.radiusOf(hull)
    const start = outline.firstCornerOf(hull)
    const last = outline.firstCornerOf(hull + 1) - CORNER_SIZE
    for (let corner = start; corner <= last; corner += CORNER_SIZE) {
      probe.x = outline.xOf(corner)
      probe.y = outline.yOf(corner)
      if (!against.bounds.isNearPoint(probe, margin + radius)) continue
      against.outline.measure(against.hull, probe)
      probe.gap -= radius
      if (probe.gap > margin) continue
      if (leansIn(probe, outline, corner === last ? start : corner + CORNER_SIZE)) continue
      if (leansIn(probe, outline, corner === start ? last : corner - CORNER_SIZE)) continue
      probe.x -= probe.outwardX * (radius + probe.gap / 2)
      probe.y -= probe.outwardY * (radius + probe.gap / 2)
      this.addPoint(sign)
    }
  }

  private addPoint(sign: number): void {
    const { probe, first, second } = this
    const point = this.slotFor(probe, sign)
    if (!point) return
    point.x = probe.x
    point.y = probe.y
    point.normalX = probe.outwardX * sign
    point.normalY = probe.outwardY * sign
    point.gap = probe.gap
    point.friction = Math.min(first.surface.friction, second.surface.friction)
    point.surface = first.surface
  }

  /** A new point replaces a duplicate with a wider gap, or the widest when the list is full. */
  private slotFor(probe: Probe, sign: number): ContactPoint | undefined {
    const { x, y, gap, outwardX, outwardY } = probe
    let widest: ContactPoint | undefined
    for (let at = 0; at < this.count; at++) {
      const point = this.points[at] as ContactPoint
      const apart = (point.x - x) * (point.x - x) + (point.y - y) * (point.y - y)
      const facing = (point.normalX * outwardX + point.normalY * outwardY) * sign
      if (apart < SAME_PLACE_SQUARED && facing > SAME_DIRECTION) {
        return gap < point.gap ? point : undefined
      }
      if (point.gap > (widest ? widest.gap : gap)) widest = point
    }
    return this.count < MAX_POINTS ? this.points[this.count++] : widest
  }
}
