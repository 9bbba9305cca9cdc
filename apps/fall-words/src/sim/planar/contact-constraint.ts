import { TICK_SECONDS } from '../stage.ts'
import type { ContactPoint } from './contact-finder.ts'
import { NO_CONTACT, type Manifold } from './manifold.ts'
import type { PlanarBody } from './planar-body.ts'
import { PlanarEquation } from './planar-equation.ts'

/** Constraint softness, so that redundant contacts share their load. */
const SOFTNESS = 4e-4
const RESTITUTION = 0.2
const BOUNCE_SPEED = 2
const TOUCHING_GAP = 0.01
const SLOP = 0.003
/** Position correction: the share of an overlap undone each tick, and a cap on its speed. */
const BAUMGARTE = 0.2
const MAX_BIAS_SPEED = 2

/** The equations of a speculative contact: it acts before the bodies touch, so nothing tunnels. */
export class ContactConstraint {
  readonly normal: PlanarEquation
  readonly tangent: PlanarEquation

  constructor(body: PlanarBody) {
    this.tangent = new PlanarEquation(body, body, SOFTNESS)
    this.normal = new PlanarEquation(body, body, SOFTNESS, this.tangent)
  }

  /** Goes on from what `manifold` remembers, and notes the point's closing speed. */
  set(manifold: Manifold, point: ContactPoint): void {
    const { normal, tangent } = this
    const { x, y, normalX, normalY, gap } = point
    normal.first = tangent.first = manifold.first
    normal.second = tangent.second = manifold.second
    normal.setJacobian(x, y, normalX, normalY)
    tangent.setJacobian(x, y, normalY, -normalX)
    point.closingSpeed = -normal.computeGW()

    const previous = manifold.match(point)
    const overlap = Math.max(0, -gap - SLOP)
    const separation =
      gap > 0 ? -gap / TICK_SECONDS : Math.min(MAX_BIAS_SPEED, (BAUMGARTE * overlap) / TICK_SECONDS)
    // An impact takes one tick to close the gap, so restitution applies on the next.
    const impact = previous === NO_CONTACT ? 0 : manifold.impactSpeedOf(previous)
    normal.target = impact > BOUNCE_SPEED && gap < TOUCHING_GAP ? RESTITUTION * impact : separation
    normal.friction = point.friction
    tangent.target = point.surface ? point.surface.beltSpeed : 0

    const isResting = previous !== NO_CONTACT && impact === 0
    tangent.warmStart(isResting ? manifold.tangentImpulseOf(previous) : 0)
    normal.warmStart(isResting ? manifold.normalImpulseOf(previous) : 0)
  }
}
