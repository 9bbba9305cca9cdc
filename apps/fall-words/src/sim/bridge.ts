import type { ElementOf } from './elements.ts'
import { bridgeJoints } from './pieces.ts'
import { Pin } from './planar/pin.ts'
import { TICKS_TO_SLEEP, type PlanarBody } from './planar/planar-body.ts'
import type { PlanarWorld } from './planar/planar-world.ts'

export interface Bridge {
  /** Its index in the level's elements. */
  readonly element: number
  /** Counts a letter's weight, however many planks it lies on. */
  addLoad(letter: PlanarBody): void
  /** Sums and clears the load. True only on the tick when the bridge breaks. */
  breakIfOverloaded(): boolean
}

/** Pins `planks` end to end, and the outer two to `anchor`. */
export function createBridge(
  world: PlanarWorld,
  parts: { bridge: ElementOf<'bridge'>; element: number; anchor: PlanarBody; planks: PlanarBody[] },
): Bridge {
  const { bridge, element, anchor, planks } = parts
  const pins = bridgeJoints(bridge).map(
    (joint, at) => new Pin(planks[at - 1] ?? anchor, planks[at] ?? anchor, joint),
  )
  for (const pin of pins) world.pins.add(pin)
  // It already hangs at rest, so it can sleep until something comes near.
  for (const plank of planks) plank.stillTicks = TICKS_TO_SLEEP

  let middlePin = pins[planks.length / 2]
  const carried = new Set<PlanarBody>()
  return {
    element,
    addLoad(letter) {
      if (middlePin && bridge.holds) carried.add(letter)
    },
    breakIfOverloaded() {
      if (!middlePin || carried.size === 0) return false
      let load = 0
      for (const letter of carried) load += letter.mass
      carried.clear()
      if (load <= (bridge.holds ?? Infinity)) return false
      world.pins.delete(middlePin)
      middlePin = undefined
      for (const plank of planks) plank.stillTicks = 0
      return true
    },
  }
}
