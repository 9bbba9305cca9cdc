import type { PlanarBody } from './planar-body.ts'

/** Far more than any level needs, and few enough to list in a frame. */
const MAX_NEAR_PAIRS = 40_000

/** Sweep and prune along x: finds nearby bodies without testing every pair. */
export class Neighbours {
  /** By body index: the indices of its neighbours, rising. Only the first `counts` are live. */
  readonly lists: number[][] = []
  readonly counts: number[] = []
  /** Body indices by left edge. Kept between ticks, so the insertion sort has little to do. */
  private order: number[] = []

  /**
   * Lists the bodies that are within `margin` of each other, plus as far as both can move. It gives
   * up, and returns false, if there are too many.
   */
  find(bodies: readonly PlanarBody[], margin: number): boolean {
    this.sort(bodies)
    const { order, counts } = this
    let longestSweep = 0
    let pairs = 0
    for (const { index, sweep } of bodies) {
      counts[index] = 0
      if (sweep > longestSweep) longestSweep = sweep
    }
    for (let place = 0; place < order.length; place++) {
      const { bounds, sweep, index } = bodies[order[place] as number] as PlanarBody
      const end = bounds.right + (margin + sweep + longestSweep)
      for (let next = place + 1; next < order.length; next++) {
        const other = bodies[order[next] as number] as PlanarBody
        if (other.bounds.left > end) break
        if (!bounds.isNear(other.bounds, margin + sweep + other.sweep)) continue
        if (++pairs > MAX_NEAR_PAIRS) return false
        this.add(index, other.index)
        this.add(other.index, index)
      }
    }
    return true
  }

  private sort(bodies: readonly PlanarBody[]): void {
    if (this.order.length !== bodies.length) this.order = [...bodies.keys()]
    const { order } = this
    for (let place = 1; place < order.length; place++) {
      const { bounds, index } = bodies[order[place] as number] as PlanarBody
      let at = place
      for (; at > 0; at--) {
        const before = bodies[order[at - 1] as number] as PlanarBody
        if (before.bounds.left <= bounds.left) break
        order[at] = before.index
      }
      order[at] = index
    }
  }

  private add(owner: number, neighbour: number): void {
    const list = (this.lists[owner] ??= [])
    let at = (this.counts[owner] as number)++
    for (; at > 0 && (list[at - 1] as number) > neighbour; at--) list[at] = list[at - 1] as number
    list[at] = neighbour
  }
}
