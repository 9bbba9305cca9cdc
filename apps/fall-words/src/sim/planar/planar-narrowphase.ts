import { TICK_SECONDS } from '../stage.ts'
import { ContactConstraint } from './contact-constraint.ts'
import { CONTACT_MARGIN, ContactFinder, type ContactPoint } from './contact-finder.ts'
import { Manifold } from './manifold.ts'
import type { PlanarBody } from './planar-body.ts'
import type { PlanarEquation } from './planar-equation.ts'

/** A letter of this mass leaves a bumper at the speed `power`. */
const REFERENCE_MASS = 0.3
/** Anything lighter is thrown no faster than this. */
const LIGHTEST_MASS = 0.15
const MAX_BODIES = 1 << 14
/** A heap of 60 letters has a few hundred. */
const MAX_CONTACTS = 6000

/**
 * A bumper sets the speed of the centre of mass, so that a throw depends on a letter's weight
 * and hardly on which of its corners arrived first.
 */
function kick(body: PlanarBody, { normalX, normalY, gap }: ContactPoint, power: number): boolean {
  const { velocity, mass } = body
  if (mass === 0) return false
  const speed = velocity.x * normalX + velocity.y * normalY
  const wanted = power * Math.sqrt(REFERENCE_MASS / Math.max(mass, LIGHTEST_MASS))
  if (speed > wanted / 2 || gap + speed * TICK_SECONDS > CONTACT_MARGIN) return false
  velocity.x += (wanted - speed) * normalX
  velocity.y += (wanted - speed) * normalY
  return true
}

/** Replaces cannon-es's 3D contacts with planar ones, which go straight to its solver. */
export class PlanarNarrowphase {
  /** Only the first `manifoldCount` belong to this tick. */
  readonly manifolds: Manifold[] = []
  manifoldCount = 0
  private readonly cache = new Map<number, Manifold>()
  /** Shared by all pairs and used in order, so that the solver's memory stays small and in cache. */
  private readonly constraints: ContactConstraint[] = []
  private constraintCount = 0
  private readonly finder = new ContactFinder()
  private readonly equations: PlanarEquation[]

  constructor(equations: PlanarEquation[]) {
    this.equations = equations
  }

  /**
   * Overwrites the solver's equations with this tick's. Gives up, and returns false, past the most
   * contacts that a tick can solve.
   */
  collideAll(pairs: readonly PlanarBody[]): boolean {
    this.manifoldCount = this.constraintCount = 0
    for (let at = 0; at < pairs.length; at += 2) {
      this.collide(pairs[at] as PlanarBody, pairs[at + 1] as PlanarBody)
      if (this.constraintCount > MAX_CONTACTS) return false
    }
    this.equations.length = 2 * this.constraintCount
    return true
  }

  /** Call once solved, before the constraints go to other pairs. */
  saveContacts(): void {
    let saved = 0
    for (let place = 0; place < this.manifoldCount; place++) {
      const manifold = this.manifolds[place] as Manifold
      for (let at = 0; at < manifold.count; at++) {
        const { normal, tangent } = this.constraints[saved++] as ContactConstraint
        manifold.saveImpulses(at, normal.impulse, tangent.impulse)
      }
    }
  }

  private collide(first: PlanarBody, second: PlanarBody): void {
    const { finder } = this
    finder.find(first, second)
    if (finder.count === 0) return

    const manifold = this.manifoldOf(first, second)
    manifold.kickedBy = -1
    this.manifolds[this.manifoldCount++] = manifold

    for (let at = 0; at < finder.count; at++) {
      const point = finder.points[at] as ContactPoint
      const { surface } = point
      if (surface?.kick && kick(second, point, surface.kick)) manifold.kickedBy = surface.element
      const slot = this.constraintCount++
      const constraint = (this.constraints[slot] ??= new ContactConstraint(first))
      constraint.set(manifold, point)
      this.equations[2 * slot] = constraint.normal
      this.equations[2 * slot + 1] = constraint.tangent
    }
    manifold.renew(finder.points, finder.count)
  }

  private manifoldOf(first: PlanarBody, second: PlanarBody): Manifold {
    const key = first.serial * MAX_BODIES + second.serial
    let manifold = this.cache.get(key)
    if (!manifold) {
      manifold = new Manifold(first, second)
      this.cache.set(key, manifold)
    }
    return manifold
  }
}
