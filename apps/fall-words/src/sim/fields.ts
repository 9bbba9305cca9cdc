import { clamp } from '@lexicade/engine-core/numbers'
import type { ElementOf, LevelElement } from './elements.ts'
import type { Part } from './letter.ts'
import { admits } from './locks.ts'
import { GRAVITY } from './planar/planar-world.ts'
import { cosOf, sinOf, toStage } from './rotation.ts'

/** Gravity turns over this distance at a zone's edge, where extra drag lets things come to rest. */
const ZONE_EDGE = 0.4
const ZONE_DRAG = 0.5
const ZONE_EDGE_DRAG = 5
/** A thing is wholly under water once its middle is half this far down. */
const DRAUGHT = 0.6
const WATER_DRAG = 6
const WATER_SPIN_DRAG = 3
/** Lift as a multiple of weight. It is never near 1, so a letter plainly floats or plainly sinks. */
const BUOYANCY = { sinking: 0.7, floating: 1.4, most: 4 }

type Point = { x: number; y: number }
type Area = Point & { width: number; height: number }

/** Adds a force at a part's own place, which turns a welded word, and a drag on its speed there. */
export function push({ body, offset }: Part, forceX: number, forceY: number, drag: number): void {
  const { x, y } = toStage({ ...body.pose, x: 0, y: 0 }, offset.x, offset.y)
  const spin = body.angularVelocity.z
  const totalX = forceX - drag * (body.velocity.x - spin * y)
  const totalY = forceY - drag * (body.velocity.y + spin * x)
  body.force.x += totalX
  body.force.y += totalY
  body.torque.z += x * totalY - y * totalX
}

/** From 0 outside an area to 1 inside it, changing over `edge`. */
function depthIn(area: Area, { x, y }: Point, edge: number): number {
  const across = area.width / 2 - Math.abs(x - area.x)
  const up = area.height / 2 - Math.abs(y - area.y)
  return clamp(across / edge + 0.5, 0, 1) * clamp(up / edge + 0.5, 0, 1)
}

/** Where zones overlap, each has its share. */
function turnGravity(part: Part, place: Point, zones: readonly Zone[]): void {
  let [depth, x, y] = [0, 0, 0]
  for (const zone of zones) {
    const share = admits(zone, part) ? depthIn(zone, place, ZONE_EDGE) : 0
    depth += share
    x += share * zone.pullX
    y += share * zone.pullY
  }
  if (depth === 0) return
  const inside = Math.min(1, depth)
  const weight = (part.mass * GRAVITY * inside) / depth
  const drag = ZONE_DRAG * inside + 4 * ZONE_EDGE_DRAG * inside * (1 - inside)
  push(part, weight * x, weight * (y + depth), part.mass * drag)
}

function buoy(part: Part, place: Point, pools: readonly ElementOf<'water'>[]): void {
  const pool = pools.find((each) => depthIn(each, place, DRAUGHT) > 0)
  if (!pool) return
  const { body, mass, density } = part
  const surface = pool.y + pool.height / 2
  const depth = clamp((surface - place.y) / DRAUGHT + 0.5, 0, 1)
  const ratio = density ? 1 / density : pool.carries / mass
  const { sinking, floating, most } = BUOYANCY
  const lift = ratio < 1 ? Math.min(ratio, sinking) : clamp(ratio, floating, most)
  push(part, 0, mass * GRAVITY * lift * depth, mass * WATER_DRAG * depth)
  const inertia = mass / body.mass / body.invSpinMass
  body.torque.z -= WATER_SPIN_DRAG * depth * inertia * body.angularVelocity.z
}

type Zone = ElementOf<'zone'> & { pullX: number; pullY: number }

/** Returns a function that applies one tick of a level's zones and water, if it has any. */
export function createFields(
  elements: readonly LevelElement[],
  isOn: (channel: number) => boolean,
): ((parts: readonly Part[]) => void) | undefined {
  const pools = elements.filter((element) => element.kind === 'water')
  const zones = elements.flatMap((element): Zone[] => {
    if (element.kind !== 'zone') return []
    const { direction, strength } = element
    return [{ ...element, pullX: strength * cosOf(direction), pullY: strength * sinOf(direction) }]
  })
  if (zones.length + pools.length === 0) return undefined
  const isLive = ({ channel }: { channel?: number }): boolean => !channel || isOn(channel)
  return (parts) => {
    const [liveZones, livePools] = [zones.filter(isLive), pools.filter(isLive)]
    for (const part of parts) {
      if (part.mass === 0) continue
      const place = toStage(part.body.pose, part.offset.x, part.offset.y)
      turnGravity(part, place, liveZones)
      buoy(part, place, livePools)
    }
  }
}
