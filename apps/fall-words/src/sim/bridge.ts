import type { ElementOf } from './elements.ts'
import { bridgeJoints } from './pieces.ts'
import { Pin } from './planar/pin.ts'
import { TICKS_TO_SLEEP, type PlanarBody } from './planar/planar-body.ts'
import type { PlanarWorld } from './planar/planar-world.ts'

export interface Bridge {
  /** Its place among the level's elements. */
  readonly element: number
  /** Counts a letter's weight, however many planks it lies on. */
  bear(letter: PlanarBody): void
  /** Weighs the letters borne since the last call, and says whether they have just snapped it. */
  strain(): boolean
}

/** Pins `planks` end to end, and the outer two to `anchor`. */
export function slingBridge(
  world: PlanarWorld,
  plan: { bridge: ElementOf<'bridge'>; element: number; anchor: PlanarBody; planks: PlanarBody[] },
): Bridge {
  const { bridge, element, anchor, planks } = plan
  const pins = bridgeJoints(bridge).map(
    (joint, at) => new Pin(planks[at - 1] ?? anchor, planks[at] ?? anchor, joint),
  )
  for (const pin of pins) world.addConstraint(pin)
  // It already hangs at rest, so it can sleep until something comes near.
  for (const plank of planks) plank.calmTicks = TICKS_TO_SLEEP

  let weakestPin = pins[planks.length / 2]
  const borne = new Set<PlanarBody>()
  return {
    element,
    bear(letter) {
      if (weakestPin && bridge.holds) borne.add(letter)
    },
    strain() {
      if (!weakestPin || borne.size === 0) return false
      let load = 0
      for (const letter of borne) load += letter.mass
      borne.clear()
      if (load <= (bridge.holds ?? Infinity)) return false
      world.removeConstraint(weakestPin)
      weakestPin = undefined
      for (const plank of planks) plank.calmTicks = 0
      return true
    },
  }
}
