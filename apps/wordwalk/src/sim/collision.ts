import { clamp } from '@lexicade/engine-core/numbers'
import { FREESTANDING, ROOM, SOLIDS, type Spot } from './room.ts'
import { gapTo, type Solid } from './solid.ts'

export const BODY_RADIUS = 0.3
/** The head is wider than the body, and must stay out of the walls. */
const WALL_CLEARANCE = 0.45
const TOLERANCE = 0.001
const PUSH_PASSES = 4
/** The cosine of the widest angle that still counts as walking straight into something. */
const HEAD_ON = 0.85
const TOUCHING = BODY_RADIUS + 0.02

function overlaps(solid: Solid, { x, z }: Spot): boolean {
  return gapTo(solid, x, z).distance < BODY_RADIUS - TOLERANCE
}

export function insideWalls({ x, z }: Spot): Spot {
  return {
    x: clamp(x, WALL_CLEARANCE - ROOM.halfWidth, ROOM.halfWidth - WALL_CLEARANCE),
    z: clamp(z, ROOM.back + WALL_CLEARANCE, ROOM.front - WALL_CLEARANCE),
  }
}

/** The height at which a body rests on this spot. */
export function groundAt(spot: Spot): number {
  return SOLIDS.reduce((top, solid) => (overlaps(solid, spot) ? Math.max(top, solid.top) : top), 0)
}

function pushOut(spot: Spot, solid: Solid): Spot {
  const { distance, awayX, awayZ } = gapTo(solid, spot.x, spot.z)
  const depth = BODY_RADIUS - distance
  return depth > 0 ? { x: spot.x + awayX * depth, z: spot.z + awayZ * depth } : spot
}

/** Moves a body whose feet are at height `y`, sliding along whatever is in its way. */
export function slide(from: Spot, to: Spot, y: number): Spot {
  const obstacles = SOLIDS.filter((solid) => solid.top > y)
  let spot = to
  for (let pass = 0; pass < PUSH_PASSES; pass++) {
    spot = insideWalls(obstacles.reduce(pushOut, spot))
    if (!obstacles.some((solid) => overlaps(solid, spot))) return spot
  }
  // Still overlapping, so it is wedged between two solids: cancel the move.
  return { x: from.x, z: from.z }
}

/** The shorter way round a table or chair that a body is walking straight into, if there is one. */
export function detour(spot: Spot, y: number, direction: Spot): Spot | undefined {
  const length = Math.hypot(direction.x, direction.z)
  for (const solid of FREESTANDING) {
    const { distance, awayX, awayZ } = gapTo(solid, spot.x, spot.z)
    const push = -(direction.x * awayX + direction.z * awayZ)
    if (solid.top <= y || distance > TOUCHING || push <= HEAD_ON * length) continue
    const side = (spot.x - solid.x) * awayZ - (spot.z - solid.z) * awayX < 0 ? -1 : 1
    const steered = (direction.x * awayZ - direction.z * awayX) * side
    // Do not override a player who is steering round the other side.
    if (steered < -0.2 * length) return undefined
    return { x: awayZ * side * length, z: -awayX * side * length }
  }
  return undefined
}
