import { TICK_SECONDS } from '../stage.ts'
import type { ContactPoint } from './contact-finder.ts'
import type { PlanarBody } from './planar-body.ts'
import { PlanarEquation } from './planar-equation.ts'

const RESTITUTION = 0.2
/** Bodies that close more slowly than this are in resting contact. */
const IMPACT_SPEED = 1
const BOUNCE_SPEED = 2
const TOUCHING_GAP = 0.01
const SLOP = 0.003
/** Position correction: the share of an overlap undone each tick, and a cap on its speed. */
const BAUMGARTE = 0.2
const MAX_BIAS_SPEED = 2
/** How far a contact may move in a tick and still be the same one. */
const RESTING_DRIFT_SQUARED = 0.06 * 0.06
const IMPACT_DRIFT_SQUARED = 0.2 * 0.2
const SAME_DIRECTION = 0.9

/** A speculative contact: it exists before the bodies touch, so that nothing tunnels. */
export class Contact {
  readonly normal: PlanarEquation
  readonly tangent: PlanarEquation
  private x = NaN
  private y = NaN
  private normalX = NaN
  private normalY = NaN
  private closingSpeed = NaN
  private isMatched = false

  constructor(body: PlanarBody) {
    this.normal = new PlanarEquation(body, body)
    this.tangent = new PlanarEquation(body, body)
    this.normal.tangent = this.tangent
  }

  /** The closing speed in the tick just solved, or 0 if there was no impact. */
  get impactSpeed(): number {
    return this.closingSpeed > IMPACT_SPEED && this.normal.impulse > 1e-9 ? this.closingSpeed : 0
  }

  /** Whether `point` continues this contact, for warm starting. Matches one point at most. */
  match(point: ContactPoint): boolean {
    if (this.isMatched) return false
    const x = point.x - this.x
    const y = point.y - this.y
    const drift = this.closingSpeed > IMPACT_SPEED ? IMPACT_DRIFT_SQUARED : RESTING_DRIFT_SQUARED
    const facing = point.normalX * this.normalX + point.normalY * this.normalY
    this.isMatched = x * x + y * y < drift && facing > SAME_DIRECTION
    return this.isMatched
  }

  set(first: PlanarBody, second: PlanarBody, point: ContactPoint, previous?: Contact): void {
    const { normal, tangent } = this
    const { x, y, normalX, normalY, gap } = point
    this.x = x
    this.y = y
    this.normalX = normalX
    this.normalY = normalY
    this.isMatched = false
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
    tangent.warmStart(isResting ? previous.tangent.impulse : 0)
    normal.warmStart(isResting ? previous.normal.impulse : 0)
    normal.minForce = -normal.impulse
  }
}
