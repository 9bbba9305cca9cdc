import { clamp } from '@lexicade/engine-core/numbers'
import { Body } from 'cannon-es'
import type { Pose } from '../rotation.ts'
import { TICK_SECONDS, TICKS_PER_SECOND } from '../stage.ts'
import { Bounds } from './bounds.ts'
import { outerRadiusOf, type Hull } from './hull.ts'
import { Outline } from './outline.ts'

export interface BodyOptions {
  pose: Readonly<Pose>
  hulls: readonly Hull[]
  /** Omitted for a body that cannot translate. */
  mass?: number
  /** Omitted for a body that cannot rotate. */
  inertia?: number
  /** The share of its speed that it loses each second. */
  drag?: number
  spinDrag?: number
  /** Kinematic: moved by the level, not by forces. */
  driven?: boolean
  /** Bodies that share a bit here pass through each other. */
  ignores?: number
}

const MAX_SPEED = 30
const MAX_SPIN = 40
const SLEEP_SPEED = 0.06
export const TICKS_TO_SLEEP = 0.4 * TICKS_PER_SECOND

const clampAbs = (value: number, max: number): number => clamp(value, -max, max)

/** A cannon-es body that moves in the XY plane only, and collides by its hulls. */
export class PlanarBody extends Body {
  readonly pose: Pose
  readonly outline: Outline
  readonly bounds = new Bounds()
  readonly invSpinMass: number
  readonly ignores: number
  /** The furthest that any point of the body can move in the next tick. */
  sweep = 0
  stillTicks = 0
  /** The order in which it was added. Unlike `id` and `index`, it is the same in every replay. */
  serial = 0
  private readonly outerRadius: number
  private readonly speedDecay: number
  private readonly spinDecay: number
  private hullsArePlaced = false

  constructor({ pose, hulls, mass = 0, inertia, drag = 0, spinDrag = 0, ...options }: BodyOptions) {
    const unmoved = options.driven ? Body.KINEMATIC : Body.STATIC
    // cannon-es's damping uses Math.pow, whose rounding differs between JavaScript engines.
    super({ mass, type: inertia ? Body.DYNAMIC : unmoved, linearDamping: 0, angularDamping: 0 })
    this.pose = { x: pose.x, y: pose.y, cos: pose.cos, sin: pose.sin }
    this.outline = new Outline(hulls)
    this.invSpinMass = inertia ? 1 / inertia : 0
    this.ignores = options.ignores ?? 0
    this.speedDecay = 1 - drag * TICK_SECONDS
    this.spinDecay = 1 - spinDrag * TICK_SECONDS
    this.outerRadius = outerRadiusOf(hulls)
    this.placeHulls()
  }

  /** Transforms the hulls to the current pose. Lazy, as a letter in free fall never needs it. */
  placeHulls(): void {
    if (this.hullsArePlaced) return
    this.hullsArePlaced = true
    this.outline.place(this.pose, this.bounds)
  }

  /** Call after changing the pose or the velocity. */
  moved(): void {
    const { x, y } = this.velocity
    const speed = Math.sqrt(x * x + y * y) + Math.abs(this.angularVelocity.z) * this.outerRadius
    this.sweep = speed * TICK_SECONDS
    this.stillTicks = speed < SLEEP_SPEED ? this.stillTicks + 1 : 0
    this.hullsArePlaced = false
    this.bounds.fitDisc(this.pose, this.outerRadius)
  }

  override integrate(seconds: number): void {
    if (this.type !== Body.DYNAMIC || this.sleepState === Body.SLEEPING) return
    const { pose, velocity, angularVelocity: spin, force } = this
    velocity.x = clampAbs(velocity.x + force.x * this.invMass * seconds, MAX_SPEED)
    velocity.y = clampAbs(velocity.y + force.y * this.invMass * seconds, MAX_SPEED)
    spin.z = clampAbs(spin.z + this.torque.z * this.invSpinMass * seconds, MAX_SPIN)

    pose.x += velocity.x * seconds
    pose.y += velocity.y * seconds
    const cos = pose.cos - pose.sin * spin.z * seconds
    const sin = pose.sin + pose.cos * spin.z * seconds
    const length = Math.sqrt(cos * cos + sin * sin)
    pose.cos = cos / length
    pose.sin = sin / length

    velocity.x *= this.speedDecay
    velocity.y *= this.speedDecay
    spin.z *= this.spinDecay
    this.moved()
  }

  /** The planar equations read the masses directly, so the 3D copies are not needed. */
  override updateMassProperties(): void {}
  override updateSolveMassProperties(): void {}
}
