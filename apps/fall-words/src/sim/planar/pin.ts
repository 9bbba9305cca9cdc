import { Body } from 'cannon-es'
import type { Pose } from '../rotation.ts'
import { TICK_SECONDS } from '../stage.ts'
import type { PlanarBody } from './planar-body.ts'
import { PlanarEquation } from './planar-equation.ts'

/** Position correction: the speed applied for each unit of separation. */
const CLOSING_RATE = 0.2 / TICK_SECONDS
/** Constraint softness. The solver cannot converge on a rigid chain, which would jitter. */
const STRETCH = 0.3

function toLocal(pose: Pose, point: { x: number; y: number }): { x: number; y: number } {
  const x = point.x - pose.x
  const y = point.y - pose.y
  return { x: pose.cos * x + pose.sin * y, y: pose.cos * y - pose.sin * x }
}

/** A hinge in the plane: two equations, where cannon-es's 3D hinge needs five. */
export class Pin {
  private readonly across: PlanarEquation
  private readonly upward: PlanarEquation
  private readonly onFirst: { x: number; y: number }
  private readonly onSecond: { x: number; y: number }

  constructor(first: PlanarBody, second: PlanarBody, point: { x: number; y: number }) {
    this.across = new PlanarEquation(first, second, STRETCH)
    this.upward = new PlanarEquation(first, second, STRETCH)
    this.onFirst = toLocal(first.pose, point)
    this.onSecond = toLocal(second.pose, point)
  }

  /** Adds this tick's equations, unless a body is asleep. */
  addTo(equations: PlanarEquation[]): void {
    const { across, upward, onFirst, onSecond } = this
    if (across.first.sleepState !== Body.AWAKE || across.second.sleepState !== Body.AWAKE) return

    const first = across.first.pose
    const second = across.second.pose
    const x = first.x + first.cos * onFirst.x - first.sin * onFirst.y
    const y = first.y + first.sin * onFirst.x + first.cos * onFirst.y
    const slackX = x - (second.x + second.cos * onSecond.x - second.sin * onSecond.y)
    const slackY = y - (second.y + second.sin * onSecond.x + second.cos * onSecond.y)
    across.setJacobian(x, y, 1, 0)
    upward.setJacobian(x, y, 0, 1)
    across.target = slackX * CLOSING_RATE
    upward.target = slackY * CLOSING_RATE
    across.warmStart(across.impulse)
    upward.warmStart(upward.impulse)
    equations.push(across, upward)
  }
}
