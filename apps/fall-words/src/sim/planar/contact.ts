import type { ContactPoint } from './contact-finder.ts'

/** Bodies that close more slowly than this are in resting contact. */
const IMPACT_SPEED = 1
/** How far a contact may move in a tick and still be the same one. */
const RESTING_DRIFT_SQUARED = 0.06 * 0.06
const IMPACT_DRIFT_SQUARED = 0.2 * 0.2
const SAME_DIRECTION = 0.9

/** What is remembered of a solved contact, for the next tick to go on from. */
export class Contact {
  x = NaN
  y = NaN
  normalX = NaN
  normalY = NaN
  closingSpeed = NaN
  normalImpulse = NaN
  tangentImpulse = NaN
  isMatched = false

  /** The closing speed in the tick just solved, or 0 if there was no impact. */
  get impactSpeed(): number {
    return this.closingSpeed > IMPACT_SPEED && this.normalImpulse > 1e-9 ? this.closingSpeed : 0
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
}
