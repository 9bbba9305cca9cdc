import { slide } from './collision.ts'
import { AISLE_X, TEACHER, type Spot } from './room.ts'
import type { Controls, Walker } from './walker.ts'

export interface Destination extends Spot {
  /** How near counts as there. */
  radius: number
}

export const TO_TEACHER: Destination = { ...TEACHER, radius: 2.2 }

/** The aisles run between these depths, clear of both rows of chairs. */
const AISLE = { near: 2, far: -2, slack: 0.3 }
const LOOK_AHEAD = 0.2

/** The way from one end of the room to the other is along an aisle. */
function nextWaypoint({ x, z }: Spot, goal: Spot): Spot {
  const aisleX = x + goal.x < 0 ? -AISLE_X : AISLE_X
  const [entry, exit] = goal.z < z ? [AISLE.near, AISLE.far] : [AISLE.far, AISLE.near]
  const isAhead = (depth: number): boolean => (depth - z) * Math.sign(goal.z - z) > AISLE.slack
  if (Math.abs(goal.z) < AISLE.near || (goal.z - exit) * (exit - entry) < 0) return goal
  if (isAhead(entry)) return { x: aisleX, z: entry }
  return isAhead(exit) ? { x: aisleX, z: exit } : goal
}

/** Steers for a pupil who has said where to go, jumping onto what is in the way. `undefined` on arrival. */
export function guide(walker: Walker, goal: Destination): Controls | undefined {
  if (Math.hypot(goal.x - walker.x, goal.z - walker.z) <= goal.radius) return undefined
  const waypoint = nextWaypoint(walker, goal)
  const distance = Math.hypot(waypoint.x - walker.x, waypoint.z - walker.z)
  const x = (waypoint.x - walker.x) / distance
  const z = (waypoint.z - walker.z) / distance
  const ahead = { x: walker.x + x * LOOK_AHEAD, z: walker.z + z * LOOK_AHEAD }
  const reached = slide(walker, ahead, walker.y)
  const isBlocked = Math.hypot(reached.x - ahead.x, reached.z - ahead.z) > LOOK_AHEAD / 2
  return { x, z, jump: isBlocked }
}
