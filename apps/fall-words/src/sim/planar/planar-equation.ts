import { Equation, JacobianElement } from 'cannon-es'
import { TICK_SECONDS } from '../stage.ts'
import type { PlanarBody } from './planar-body.ts'

/** Constraint softness, so that redundant contacts share their load. */
const SOFTNESS = 4e-4
const UNUSED_JACOBIAN = new JacobianElement()

/**
 * A velocity constraint at one point, along one direction. cannon-es has no warm starting, so
 * last tick's impulse is applied as a force and the solver finds only the change.
 */
export class PlanarEquation extends Equation {
  declare bi: PlanarBody
  declare bj: PlanarBody
  /** The speed at which `bj` should move along the direction, relative to `bi`. */
  target = 0
  /** The accumulated impulse of this tick. */
  impulse = 0
  /** The friction equation, whose limit is `friction` times this one's impulse (Coulomb's law). */
  tangent: PlanarEquation | undefined = undefined
  friction = 0
  directionX = 0
  directionY = 0
  /** The warm-start impulse. */
  private initial = 0
  private leverI = 0
  private leverJ = 0

  constructor(first: PlanarBody, second: PlanarBody) {
    super(first, second)
    this.eps = SOFTNESS
    // The 3D Jacobians are half of an equation's memory, and would lie between those in use.
    this.jacobianElementA = this.jacobianElementB = UNUSED_JACOBIAN
  }

  setJacobian(x: number, y: number, directionX: number, directionY: number): void {
    const first = this.bi.pose
    const second = this.bj.pose
    this.directionX = directionX
    this.directionY = directionY
    this.leverI = (x - first.x) * directionY - (y - first.y) * directionX
    this.leverJ = (x - second.x) * directionY - (y - second.y) * directionX
  }

  warmStart(impulse: number): void {
    const { bi, bj } = this
    const force = impulse / TICK_SECONDS
    this.initial = this.impulse = impulse
    bi.force.x -= force * this.directionX
    bi.force.y -= force * this.directionY
    bi.torque.z -= force * this.leverI
    bj.force.x += force * this.directionX
    bj.force.y += force * this.directionY
    bj.torque.z += force * this.leverJ
    this.limitFriction()
  }

  /** The relative speed now. */
  override computeGW(): number {
    const { bi, bj } = this
    return (
      (bj.velocity.x - bi.velocity.x) * this.directionX +
      (bj.velocity.y - bi.velocity.y) * this.directionY +
      bj.angularVelocity.z * this.leverJ -
      bi.angularVelocity.z * this.leverI
    )
  }

  /** The velocity error after this tick's forces. */
  override computeB(): number {
    const { bi, bj } = this
    const acceleration =
      (bj.force.x * bj.invMass - bi.force.x * bi.invMass) * this.directionX +
      (bj.force.y * bj.invMass - bi.force.y * bi.invMass) * this.directionY +
      bj.torque.z * bj.invSpinMass * this.leverJ -
      bi.torque.z * bi.invSpinMass * this.leverI
    return this.target - this.computeGW() - acceleration * TICK_SECONDS - this.eps * this.initial
  }

  /** The relative speed that one unit of impulse gives. */
  override computeC(): number {
    const { bi, bj, leverI, leverJ } = this
    const turning = bi.invSpinMass * leverI * leverI + bj.invSpinMass * leverJ * leverJ
    return bi.invMass + bj.invMass + turning + this.eps
  }

  /** The relative speed that the solver has added so far. */
  override computeGWlambda(): number {
    const { bi, bj } = this
    return (
      (bj.vlambda.x - bi.vlambda.x) * this.directionX +
      (bj.vlambda.y - bi.vlambda.y) * this.directionY +
      bj.wlambda.z * this.leverJ -
      bi.wlambda.z * this.leverI
    )
  }

  override addToWlambda(impulse: number): void {
    if (impulse === 0) return
    const { bi, bj } = this
    bi.vlambda.x -= impulse * bi.invMass * this.directionX
    bi.vlambda.y -= impulse * bi.invMass * this.directionY
    bi.wlambda.z -= impulse * bi.invSpinMass * this.leverI
    bj.vlambda.x += impulse * bj.invMass * this.directionX
    bj.vlambda.y += impulse * bj.invMass * this.directionY
    bj.wlambda.z += impulse * bj.invSpinMass * this.leverJ
    this.impulse += impulse
    this.limitFriction()
  }

  private limitFriction(): void {
    const { tangent } = this
    if (!tangent) return
    const limit = this.friction * this.impulse
    tangent.minForce = -limit - tangent.initial
    tangent.maxForce = limit - tangent.initial
  }
}
