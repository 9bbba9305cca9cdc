import { TICK_SECONDS } from '../stage.ts'
import type { ContactPoint } from './contact-finder.ts'
import type { Contact } from './contact.ts'
import type { PlanarBody } from './planar-body.ts'
import { PlanarEquation } from './planar-equation.ts'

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
  private x = NaN
  private y = NaN
  private closingSpeed = NaN

  constructor(body: PlanarBody) {
    this.normal = new PlanarEquation(body, body)
    this.tangent = new PlanarEquation(body, body)
    this.normal.tangent = this.tangent
  }

  set(first: PlanarBody, second: PlanarBody, point: ContactPoint, previous?: Contact): void {
    const { normal, tangent } = this
    const { x, y, normalX, normalY, gap } = point
    this.x = x
    this.y = y
    normal.bi = tangent.bi = first
    normal.bj = tangent.bj = second
    normal.setJacobian(x, y, normalX, normalY)
    tangent.setJacobian(x, y, normalY, -normalX)
    this.closingSpeed = -normal.computeGW()

    const overlap = Math.max(0, -gap - SLOP)
    normal.target =
      gap > 0 ? -gap / TICK_SECONDS : Math.min(MAX_BIAS_SPEED, (BAUMGARTE * overlap) / TICK_SECONDS)
    // An impact takes one tick to close the gap, so restitution applies on the next.
    const impact = previous ? previous.impactSpeed : 0
    if (impact > BOUNCE_SPEED && gap < TOUCHING_GAP) normal.target = RESTITUTION * impact
    normal.friction = point.friction
    tangent.target = point.surface ? point.surface.beltSpeed : 0

    const isResting = previous !== undefined && impact === 0
    tangent.warmStart(isResting ? previous.tangentImpulse : 0)
    normal.warmStart(isResting ? previous.normalImpulse : 0)
    normal.minForce = -normal.impulse
  }

  /** Call once solved. */
  saveTo(contact: Contact): void {
    const { normal, tangent } = this
    contact.x = this.x
    contact.y = this.y
    contact.normalX = normal.directionX
    contact.normalY = normal.directionY
    contact.closingSpeed = this.closingSpeed
    contact.normalImpulse = normal.impulse
    contact.tangentImpulse = tangent.impulse
    contact.isMatched = false
  }
}
