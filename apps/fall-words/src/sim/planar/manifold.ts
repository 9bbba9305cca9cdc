import type { ContactPoint } from './contact-finder.ts'
import type { PlanarBody } from './planar-body.ts'

/** Bodies that close more slowly than this are in resting contact. */
const IMPACT_SPEED = 1
/** How far a contact may move in a tick and still be the same one. */
const RESTING_DRIFT_SQUARED = 0.06 * 0.06
const IMPACT_DRIFT_SQUARED = 0.2 * 0.2
const SAME_DIRECTION = 0.9

/** A contact's record. */
const X = 0
const Y = 1
const NORMAL_X = 2
const NORMAL_Y = 3
const CLOSING_SPEED = 4
const NORMAL_IMPULSE = 5
const TANGENT_IMPULSE = 6
const CONTACT_SIZE = 7

export const NO_CONTACT = -1

/** The contacts between two bodies, each known by its index, for the next tick to go on from. */
export class Manifold {
  readonly first: PlanarBody
  readonly second: PlanarBody
  count = 0
  /** The element that threw `second` in this tick, or -1. */
  kickedBy = -1
  /** A bit for each contact that has been continued. */
  private matched = 0
  private readonly data: number[] = []

  constructor(first: PlanarBody, second: PlanarBody) {
    this.first = first
    this.second = second
  }

  /** The contact that `point` continues, for warm starting. Each is matched once at most. */
  match(point: ContactPoint): number {
    for (let contact = 0; contact < this.count; contact++) {
      if (this.matched & (1 << contact)) continue
      const x = point.x - this.read(contact, X)
      const y = point.y - this.read(contact, Y)
      const isImpact = this.read(contact, CLOSING_SPEED) > IMPACT_SPEED
      const drift = isImpact ? IMPACT_DRIFT_SQUARED : RESTING_DRIFT_SQUARED
      const facing =
        point.normalX * this.read(contact, NORMAL_X) + point.normalY * this.read(contact, NORMAL_Y)
      if (!(x * x + y * y < drift && facing > SAME_DIRECTION)) continue
      this.matched |= 1 << contact
      return contact
    }
    return NO_CONTACT
  }

  /** Replaces the contacts with the first `count` of `points`, whose impulses are yet to be found. */
  renew(points: readonly ContactPoint[], count: number): void {
    const { data } = this
    this.count = count
    this.matched = 0
    while (data.length < count * CONTACT_SIZE) data.push(NaN)
    for (let contact = 0; contact < count; contact++) {
      const point = points[contact] as ContactPoint
      const at = contact * CONTACT_SIZE
      data[at + X] = point.x
      data[at + Y] = point.y
      data[at + NORMAL_X] = point.normalX
      data[at + NORMAL_Y] = point.normalY
      data[at + CLOSING_SPEED] = point.closingSpeed
    }
  }

  saveImpulses(contact: number, normal: number, tangent: number): void {
    this.data[contact * CONTACT_SIZE + NORMAL_IMPULSE] = normal
    this.data[contact * CONTACT_SIZE + TANGENT_IMPULSE] = tangent
  }

  normalImpulseOf(contact: number): number {
    return this.read(contact, NORMAL_IMPULSE)
  }

  tangentImpulseOf(contact: number): number {
    return this.read(contact, TANGENT_IMPULSE)
  }

  /** The closing speed in the tick just solved, or 0 if there was no impact. */
  impactSpeedOf(contact: number): number {
    const speed = this.read(contact, CLOSING_SPEED)
    return speed > IMPACT_SPEED && this.normalImpulseOf(contact) > 1e-9 ? speed : 0
  }

  private read(contact: number, field: number): number {
    return this.data[contact * CONTACT_SIZE + field] as number
  }
}
