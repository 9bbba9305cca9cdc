import { TICK_SECONDS } from '../stage.ts'
import type { PlanarBody } from './planar-body.ts'

/** An equation's row. */
const DIRECTION_X = 0
const DIRECTION_Y = 1
const FIRST_LEVER = 2
const SECOND_LEVER = 3
/** The limits of what the solver may add. */
const MIN = 4
const MAX = 5
const SOFTNESS = 6
/** The accumulated impulse of this tick, and the part of it that was the warm start. */
const IMPULSE = 7
const INITIAL = 8
const FRICTION = 9
const TARGET = 10

const NO_LIMIT = 1e6

/**
 * A velocity constraint at one point, along one direction, with what cannon-es's solver asks of an
 * `Equation`. That has no warm starting, so last tick's impulse is applied as a force and the solver
 * finds only the change.
 */
export class PlanarEquation {
  first: PlanarBody
  second: PlanarBody
  /** As fields, each number would be an object of its own, and the solver would wait on memory. */
  private readonly row: number[]
  /** The friction equation, whose limit is a share of this one's impulse (Coulomb's law). */
  private readonly tangent: PlanarEquation | undefined

  constructor(first: PlanarBody, second: PlanarBody, softness: number, tangent?: PlanarEquation) {
    this.first = first
    this.second = second
    this.row = [0, 0, 0, 0, -NO_LIMIT, NO_LIMIT, softness, 0, 0, 0, 0]
    this.tangent = tangent
  }

  get impulse(): number {
    return this.read(IMPULSE)
  }

  /** The speed at which `second` should move along the direction, relative to `first`. */
  set target(speed: number) {
    this.row[TARGET] = speed
  }

  set friction(coefficient: number) {
    this.row[FRICTION] = coefficient
  }

  setJacobian(x: number, y: number, directionX: number, directionY: number): void {
    const { row } = this
    const first = this.first.pose
    const second = this.second.pose
    row[DIRECTION_X] = directionX
    row[DIRECTION_Y] = directionY
    row[FIRST_LEVER] = (x - first.x) * directionY - (y - first.y) * directionX
    row[SECOND_LEVER] = (x - second.x) * directionY - (y - second.y) * directionX
  }

  warmStart(impulse: number): void {
    const { first, second, row } = this
    const force = impulse / TICK_SECONDS
    const forceX = force * this.read(DIRECTION_X)
    const forceY = force * this.read(DIRECTION_Y)
    row[INITIAL] = row[IMPULSE] = impulse
    first.force.x -= forceX
    first.force.y -= forceY
    first.torque.z -= force * this.read(FIRST_LEVER)
    second.force.x += forceX
    second.force.y += forceY
    second.torque.z += force * this.read(SECOND_LEVER)
    if (!this.tangent) return
    // A contact can push, but never pull.
    row[MIN] = -impulse
    this.limitFriction(this.tangent.row)
  }

  /** The relative speed now. */
  computeGW(): number {
    const { first, second } = this
    return (
      (second.velocity.x - first.velocity.x) * this.read(DIRECTION_X) +
      (second.velocity.y - first.velocity.y) * this.read(DIRECTION_Y) +
      second.angularVelocity.z * this.read(SECOND_LEVER) -
      first.angularVelocity.z * this.read(FIRST_LEVER)
    )
  }

  // The rest is called by the solver, by these names.

  get minForce(): number {
    return this.read(MIN)
  }

  get maxForce(): number {
    return this.read(MAX)
  }

  get eps(): number {
    return this.read(SOFTNESS)
  }

  /** The solver reports the force that it added, which `impulse` already counts. */
  set multiplier(_: number) {}

  /** The velocity error after this tick's forces. */
  computeB(): number {
    const { first, second } = this
    const acceleration =
      (second.force.x * second.invMass - first.force.x * first.invMass) * this.read(DIRECTION_X) +
      (second.force.y * second.invMass - first.force.y * first.invMass) * this.read(DIRECTION_Y) +
      second.torque.z * second.invSpinMass * this.read(SECOND_LEVER) -
      first.torque.z * first.invSpinMass * this.read(FIRST_LEVER)
    const error = this.read(TARGET) - this.computeGW() - acceleration * TICK_SECONDS
    return error - this.eps * this.read(INITIAL)
  }

  /** The relative speed that one unit of impulse gives. */
  computeC(): number {
    const { first, second } = this
    const firstLever = this.read(FIRST_LEVER)
    const secondLever = this.read(SECOND_LEVER)
    const turning =
      first.invSpinMass * firstLever * firstLever + second.invSpinMass * secondLever * secondLever
    return first.invMass + second.invMass + turning + this.eps
  }

  /** The relative speed that the solver has added so far. */
  computeGWlambda(): number {
    const { first, second } = this
    return (
      (second.vlambda.x - first.vlambda.x) * this.read(DIRECTION_X) +
      (second.vlambda.y - first.vlambda.y) * this.read(DIRECTION_Y) +
      second.wlambda.z * this.read(SECOND_LEVER) -
      first.wlambda.z * this.read(FIRST_LEVER)
    )
  }

  addToWlambda(impulse: number): void {
    if (impulse === 0) return
    const { first, second } = this
    const directionX = this.read(DIRECTION_X)
    const directionY = this.read(DIRECTION_Y)
    first.vlambda.x -= impulse * first.invMass * directionX
    first.vlambda.y -= impulse * first.invMass * directionY
    first.wlambda.z -= impulse * first.invSpinMass * this.read(FIRST_LEVER)
    second.vlambda.x += impulse * second.invMass * directionX
    second.vlambda.y += impulse * second.invMass * directionY
    second.wlambda.z += impulse * second.invSpinMass * this.read(SECOND_LEVER)
    this.row[IMPULSE] = this.impulse + impulse
    if (this.tangent) this.limitFriction(this.tangent.row)
  }

  private limitFriction(tangent: number[]): void {
    const limit = this.read(FRICTION) * this.impulse
    tangent[MIN] = -limit - (tangent[INITIAL] as number)
    tangent[MAX] = limit - (tangent[INITIAL] as number)
  }

  private read(field: number): number {
    return this.row[field] as number
  }
}
