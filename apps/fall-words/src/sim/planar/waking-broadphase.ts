import { Body } from 'cannon-es'
import { CONTACT_MARGIN } from './contact-finder.ts'
import { Neighbours } from './neighbours.ts'
import { TICKS_TO_SLEEP, type PlanarBody } from './planar-body.ts'

/** Slightly above the exact test below, so that rounding cannot lose a pair. */
const SEARCH_MARGIN = CONTACT_MARGIN + 1e-6

/**
 * A broadphase with island sleeping: it flood-fills from the moving bodies and wakes their
 * neighbours. cannon-es sleeps each body alone, which leaves a letter in mid-air when its
 * support slides away.
 */
export class WakingBroadphase {
  private readonly queue: PlanarBody[] = []
  /** By body index: its place in the queue, or -1 while it is not in it. */
  private readonly places: number[] = []
  private readonly neighbours = new Neighbours()
  private readonly pairs: PlanarBody[] = []

  /**
   * The bodies that may touch, two by two and the older first, or nothing if too many are close
   * together. The next call reuses the list.
   */
  findPairs(bodies: readonly PlanarBody[]): readonly PlanarBody[] | undefined {
    const { queue, places, neighbours, pairs } = this
    let paired = 0
    let queued = 0
    for (const body of bodies) {
      const isDynamic = body.type === Body.DYNAMIC
      const isActive = isDynamic ? body.stillTicks < TICKS_TO_SLEEP : body.type === Body.KINEMATIC
      places[body.index] = isActive ? queued : -1
      if (isActive) queue[queued++] = body
    }

    if (queued > 0 && !neighbours.find(bodies, SEARCH_MARGIN)) return undefined
    for (let place = 0; place < queued; place++) {
      const body = queue[place] as PlanarBody
      body.sleepState = Body.AWAKE
      // Neighbours are in index order: pair order affects the solver, and so every replay.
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
        const isOlder = body.serial < other.serial
        pairs[paired++] = isOlder ? body : other
        pairs[paired++] = isOlder ? other : body
      }
    }
    // Emptying the list first would free its memory, to be allocated again in every tick.
    pairs.length = paired

    for (const body of bodies) {
      const isIdle = body.type === Body.DYNAMIC && places[body.index] === -1
      if (isIdle && body.sleepState === Body.AWAKE) body.sleep()
    }
    return pairs
  }
}
