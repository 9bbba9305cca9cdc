import { slide } from './collision.ts'
import { AISLE_X, distanceToTeacher, TEACHER, type Spot } from './room.ts'
import type { Controls, Walker } from './walker.ts'

const ARRIVAL_DISTANCE = 2.2
/** The aisles run between these depths, clear of both rows of chairs. */
const AISLE = { near: 2, far: -2, slack: 0.3 }
const LOOK_AHEAD = 0.2

function nextWaypoint({ x, z }: Spot): Spot {
  const aisleX = x < 0 ? -AISLE_X : AISLE_X
  if (z > AISLE.near + AISLE.slack) return { x: aisleX, z: AISLE.near }
  return z > AISLE.far + AISLE.slack ? { x: aisleX, z: AISLE.far } : TEACHER
}

/** Steers to Ms. Maya for a pupil who cannot see the room. `undefined` on arrival. */
export function guide(walker: Walker): Controls | undefined {
  if (distanceToTeacher(walker) <= ARRIVAL_DISTANCE) return undefined
  const waypoint = nextWaypoint(walker)
  const distance = Math.hypot(waypoint.x - walker.x, waypoint.z - walker.z)
  const x = (waypoint.x - walker.x) / distance
  const z = (waypoint.z - walker.z) / distance
  const ahead = { x: walker.x + x * LOOK_AHEAD, z: walker.z + z * LOOK_AHEAD }
  const reached = slide(walker, ahead, walker.y)
  const isBlocked = Math.hypot(reached.x - ahead.x, reached.z - ahead.z) > LOOK_AHEAD / 2
  return { x, z, jump: isBlocked }
}
