import { Body, Broadphase, type World } from 'cannon-es'
import { Neighbours } from './neighbours.ts'
import { TICKS_TO_SLEEP, type PlanarBody } from './planar-body.ts'
import { CONTACT_MARGIN } from './planar-narrowphase.ts'

/** Wider than the real test, so that rounding cannot hide a pair from it. */
const SEARCH_MARGIN = CONTACT_MARGIN + 1e-6

/**
 * Finds the pairs that may touch, and decides who sleeps. It spreads outward from the bodies that
 * still move and wakes whatever they are near, so a heap sleeps and wakes as one. cannon-es's own
 * sleeping is body by body, which leaves a letter hanging when its support slides away.
 */
export class WakingBroadphase extends Broadphase {
  private readonly queue: PlanarBody[] = []
  /** By body index: its place in the queue, or -1 while it is not in it. */
  private readonly places: number[] = []
  private readonly neighbours = new Neighbours()

  override collisionPairs(world: World, firsts: Body[], seconds: Body[]): void {
    const bodies = world.bodies as PlanarBody[]
    const { queue, places, neighbours } = this
    let queued = 0
    for (const body of bodies) {
      const isLoose = body.type === Body.DYNAMIC
      const isRestless = isLoose ? body.calmTicks < TICKS_TO_SLEEP : body.type === Body.KINEMATIC
      places[body.index] = isRestless ? queued : -1
      if (isRestless) queue[queued++] = body
    }

    if (queued > 0) neighbours.find(bodies, SEARCH_MARGIN)
    for (let place = 0; place < queued; place++) {
      const body = queue[place] as PlanarBody
      body.sleepState = Body.AWAKE
      // In the world's order: the order of the pairs is the solver's, and replays depend on it.
      const near = neighbours.lists[body.index] as number[]
      for (let at = 0; at < (neighbours.counts[body.index] as number); at++) {
        const other = bodies[near[at] as number] as PlanarBody
        const otherPlace = places[other.index] ?? -1
        if (otherPlace >= 0 && otherPlace <= place) continue
        if (body.type !== Body.DYNAMIC && other.type !== Body.DYNAMIC) continue
        if (!body.bounds.isNear(other.bounds, CONTACT_MARGIN + body.sweep + other.sweep)) continue
        if (otherPlace < 0 && other.type === Body.DYNAMIC) {
          places[other.index] = queued
          queue[queued++] = other
        }
        if (body.ignores & other.ignores) continue
        firsts.push(body.serial < other.serial ? body : other)
        seconds.push(body.serial < other.serial ? other : body)
      }
    }

    for (const body of bodies) {
      const isIdle = body.type === Body.DYNAMIC && places[body.index] === -1
      if (isIdle && body.sleepState === Body.AWAKE) body.sleep()
    }
  }
}
