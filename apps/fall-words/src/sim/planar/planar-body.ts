import { Body } from 'cannon-es'
import type { Pose } from '../rotation.ts'
import { TICK_SECONDS, TICKS_PER_SECOND } from '../stage.ts'
import { Bounds } from './bounds.ts'
import type { Hull } from './hull.ts'

export interface BodyPlan {
  pose: Readonly<Pose>
  hulls: readonly Hull[]
  /** Leave out for a body that nothing can shift. */
  mass?: number
  /** Leave out for a body that nothing can turn. */
  inertia?: number
  /** The share of its speed that it loses each second. */
  drag?: number
  spinDrag?: number
  /** A body that the level moves. */
  driven?: boolean
  /** Bodies that share a bit here pass through each other. */
  ignores?: number
}

const TOP_SPEED = 30
const TOP_SPIN = 40
const CALM_SPEED = 0.06
export const TICKS_TO_SLEEP = 0.4 * TICKS_PER_SECOND

const limit = (value: number, most: number): number => Math.max(-most, Math.min(most, value))

/** A cannon-es body that moves in the XY plane only, and collides by its hulls. */
export class PlanarBody extends Body {
  readonly pose: Pose
  readonly hulls: readonly Hull[]
  readonly bounds = new Bounds()
  readonly invSpinMass: number
  readonly ignores: number
  /** How far a point of it might go in the coming tick. */
  sweep = 0
  calmTicks = 0
  /** Its number in the world, which unlike `id` and `index` is the same in every replay. */
  serial = 0
  private readonly reach: number
  private readonly keptSpeed: number
  private readonly keptSpin: number
  private hullsArePlaced = false

  constructor({ pose, hulls, mass = 0, inertia, drag = 0, spinDrag = 0, ...plan }: BodyPlan) {
    const unmoved = plan.driven ? Body.KINEMATIC : Body.STATIC
    // Damping stays 0 here because cannon-es applies it with Math.pow, which engines round apart.
    super({ mass, type: inertia ? Body.DYNAMIC : unmoved, linearDamping: 0, angularDamping: 0 })
    this.pose = { x: pose.x, y: pose.y, cos: pose.cos, sin: pose.sin }
    this.hulls = hulls
    this.invSpinMass = inertia ? 1 / inertia : 0
    this.ignores = plan.ignores ?? 0
    this.keptSpeed = 1 - drag * TICK_SECONDS
    this.keptSpin = 1 - spinDrag * TICK_SECONDS
    this.reach = reachOf(hulls)
    this.placeHulls()
  }

  /** Brings the hulls to the pose. A letter in free fall never needs this. */
  placeHulls(): void {
    if (this.hullsArePlaced) return
    this.hullsArePlaced = true
    this.bounds.clear()
    for (const hull of this.hulls) {
      hull.place(this.pose)
      this.bounds.include(hull.bounds.left, hull.bounds.bottom, 0)
      this.bounds.include(hull.bounds.right, hull.bounds.top, 0)
    }
  }

  /** Call after changing the pose or the velocity. */
  moved(): void {
    const { x, y } = this.velocity
    const speed = Math.sqrt(x * x + y * y) + Math.abs(this.angularVelocity.z) * this.reach
    this.sweep = speed * TICK_SECONDS
    this.calmTicks = speed < CALM_SPEED ? this.calmTicks + 1 : 0
    this.hullsArePlaced = false
    this.bounds.clear()
    this.bounds.include(this.pose.x, this.pose.y, this.reach)
  }

  override integrate(seconds: number): void {
    if (this.type !== Body.DYNAMIC || this.sleepState === Body.SLEEPING) return
    const { pose, velocity, angularVelocity: spin, force } = this
    velocity.x = limit(velocity.x + force.x * this.invMass * seconds, TOP_SPEED)
    velocity.y = limit(velocity.y + force.y * this.invMass * seconds, TOP_SPEED)
    spin.z = limit(spin.z + this.torque.z * this.invSpinMass * seconds, TOP_SPIN)

    pose.x += velocity.x * seconds
    pose.y += velocity.y * seconds
    const cos = pose.cos - pose.sin * spin.z * seconds
    const sin = pose.sin + pose.cos * spin.z * seconds
    const length = Math.sqrt(cos * cos + sin * sin)
    pose.cos = cos / length
    pose.sin = sin / length

    velocity.x *= this.keptSpeed
    velocity.y *= this.keptSpeed
    spin.z *= this.keptSpin
    this.moved()
  }

  /** The planar equations read the masses directly, so the 3D copies are not needed. */
  override updateSolveMassProperties(): void {}
}

function reachOf(hulls: readonly Hull[]): number {
  let reach = 0
  for (const { corners, radius } of hulls) {
    for (const { localX, localY } of corners) {
      reach = Math.max(reach, Math.sqrt(localX * localX + localY * localY) + radius)
    }
  }
  return reach
}
