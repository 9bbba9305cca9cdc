import { groundAt, insideWalls, slide, detour } from './collision.ts'
import { START, type Spot } from './room.ts'

export const TICKS_PER_SECOND = 60
export const WALK_SPEED = 3.6
export const JUMP_HEIGHT = 1.25

const TICK = 1 / TICKS_PER_SECOND
const GRAVITY = 20
const JUMP_SPEED = Math.sqrt(2 * GRAVITY * JUMP_HEIGHT)
/** The fraction of the gap to the target speed that is closed each tick. */
const ACCELERATION = 0.22
const STOP_SPEED = 0.02
/** The sideways speed round furniture, as a fraction of walking speed. */
const DETOUR_SPEED = 0.6
/** A jump asked for just before landing still happens. */
const JUMP_BUFFER_TICKS = 8
const STEP_LENGTH = 0.95

/** A direction of length 1 at most, and whether Jump was pressed since the last tick. */
export interface Controls extends Spot {
  jump: boolean
}

export interface Walker extends Spot {
  y: number
  velocity: Spot
  riseSpeed: number
  isGrounded: boolean
  /** Radians about y. Zero faces the camera. */
  heading: number
  /** Steps taken, with the fraction of the present one. */
  steps: number
  jumpBufferTicks: number
}

export type WalkFact = 'step' | 'jump' | 'land'

/** A walker on top of whatever is at `wanted`, or at the start if that is too tall. */
export function placeWalker(wanted: Spot): Walker {
  const inside = insideWalls(wanted)
  const spot = groundAt(inside) <= JUMP_HEIGHT * 2 ? inside : START
  return {
    ...spot,
    y: groundAt(spot),
    velocity: { x: 0, z: 0 },
    riseSpeed: 0,
    isGrounded: true,
    heading: Math.PI,
    steps: 0,
    jumpBufferTicks: 0,
  }
}

export function isAtRest({ velocity, isGrounded }: Walker): boolean {
  return isGrounded && velocity.x === 0 && velocity.z === 0
}

function approach(speed: number, wanted: number): number {
  const next = speed + (wanted - speed) * ACCELERATION
  return wanted === 0 && Math.abs(next) < STOP_SPEED ? 0 : next
}

function walk(walker: Walker, controls: Controls): Walker {
  const excess = Math.max(1, Math.hypot(controls.x, controls.z))
  const direction = { x: controls.x / excess, z: controls.z / excess }
  const aside = walker.isGrounded ? detour(walker, walker.y, direction) : undefined
  const velocity = {
    x: approach(walker.velocity.x, (direction.x + (aside?.x ?? 0) * DETOUR_SPEED) * WALK_SPEED),
    z: approach(walker.velocity.z, (direction.z + (aside?.z ?? 0) * DETOUR_SPEED) * WALK_SPEED),
  }
  const goal = { x: walker.x + velocity.x * TICK, z: walker.z + velocity.z * TICK }
  const spot = slide(walker, goal, walker.y)
  const covered = Math.hypot(spot.x - walker.x, spot.z - walker.z)
  const isSteering = direction.x !== 0 || direction.z !== 0
  return {
    ...walker,
    ...spot,
    velocity,
    heading: isSteering ? Math.atan2(direction.x, direction.z) : walker.heading,
    steps: walker.steps + (walker.isGrounded ? covered / STEP_LENGTH : 0),
  }
}

function fall(walker: Walker): Walker {
  const ground = groundAt(walker)
  const y = walker.y + walker.riseSpeed * TICK - (GRAVITY * TICK * TICK) / 2
  if (y <= ground) return { ...walker, y: ground, riseSpeed: 0, isGrounded: true }
  return { ...walker, y, riseSpeed: walker.riseSpeed - GRAVITY * TICK, isGrounded: false }
}

/** One tick. */
export function stepWalker(
  before: Walker,
  controls: Controls,
): { walker: Walker; facts: WalkFact[] } {
  const buffer = controls.jump ? JUMP_BUFFER_TICKS : Math.max(0, before.jumpBufferTicks - 1)
  const jumps = buffer > 0 && before.isGrounded
  const launch = jumps ? { riseSpeed: JUMP_SPEED, jumpBufferTicks: 0 } : { jumpBufferTicks: buffer }
  const walker = fall(walk({ ...before, ...launch }, controls))
  const facts: WalkFact[] = []
  if (jumps) facts.push('jump')
  if (walker.isGrounded && !before.isGrounded) facts.push('land')
  if (Math.floor(walker.steps) > Math.floor(before.steps)) facts.push('step')
  return { walker, facts }
}
