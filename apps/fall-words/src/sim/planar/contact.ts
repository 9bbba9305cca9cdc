import { TICK_SECONDS } from '../stage.ts'
import type { PlanarBody } from './planar-body.ts'
import { PlanarEquation } from './planar-equation.ts'
import type { Touch } from './touch-finder.ts'

const BOUNCE = 0.2
/** Slower than this, a meeting is a rest and not a blow. */
const BLOW_SPEED = 1
const BOUNCE_SPEED = 2
const TOUCHING_GAP = 0.01
const ALLOWED_OVERLAP = 0.003
/** The share of an overlap that is undone each tick, and the most speed that may do it. */
const PUSH_OUT = 0.2
const PUSH_OUT_SPEED = 2
/** How far a contact may move in a tick and still be the same one. */
const RESTING_DRIFT_SQUARED = 0.06 * 0.06
const BLOW_DRIFT_SQUARED = 0.2 * 0.2
const SAME_DIRECTION = 0.9

/** Keeps two bodies apart at one point. It is made before they touch, so nothing tunnels. */
export class Contact {
  readonly push: PlanarEquation
  readonly grip: PlanarEquation
  private x = NaN
  private y = NaN
  private normalX = NaN
  private normalY = NaN
  private closingSpeed = NaN
  private hasHeir = false

  constructor(body: PlanarBody) {
    this.push = new PlanarEquation(body, body)
    this.grip = new PlanarEquation(body, body)
    this.push.grip = this.grip
  }

  /** How fast the bodies met in the tick just solved, or 0 if they did not strike. */
  get blow(): number {
    return this.closingSpeed > BLOW_SPEED && this.push.impulse > 1e-9 ? this.closingSpeed : 0
  }

  /** Whether `touch` is this contact a tick later. Says yes only once. */
  passesTo(touch: Touch): boolean {
    if (this.hasHeir) return false
    const x = touch.x - this.x
    const y = touch.y - this.y
    const drift = this.closingSpeed > BLOW_SPEED ? BLOW_DRIFT_SQUARED : RESTING_DRIFT_SQUARED
    const facing = touch.normalX * this.normalX + touch.normalY * this.normalY
    this.hasHeir = x * x + y * y < drift && facing > SAME_DIRECTION
    return this.hasHeir
  }

  set(first: PlanarBody, second: PlanarBody, touch: Touch, earlier: Contact | undefined): void {
    const { push, grip } = this
    const { x, y, normalX, normalY, gap } = touch
    this.x = x
    this.y = y
    this.normalX = normalX
    this.normalY = normalY
    this.hasHeir = false
    push.bi = grip.bi = first
    push.bj = grip.bj = second
    push.aim(x, y, normalX, normalY)
    grip.aim(x, y, normalY, -normalX)
    this.closingSpeed = -push.computeGW()

    const overlap = Math.max(0, -gap - ALLOWED_OVERLAP)
    push.target =
      gap > 0 ? -gap / TICK_SECONDS : Math.min(PUSH_OUT_SPEED, (PUSH_OUT * overlap) / TICK_SECONDS)
    // A blow first closes the gap, and bounces a tick later.
    const blow = earlier ? earlier.blow : 0
    if (blow > BOUNCE_SPEED && gap < TOUCHING_GAP) push.target = BOUNCE * blow
    push.friction = touch.friction
    grip.target = touch.surface ? touch.surface.drift : 0

    const isResting = earlier !== undefined && blow === 0
    grip.carry(isResting ? earlier.grip.impulse : 0)
    push.carry(isResting ? earlier.push.impulse : 0)
    push.minForce = -push.impulse
  }
}
