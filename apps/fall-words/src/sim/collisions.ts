import type { Fact } from './facts.ts'
import type { Manifold } from './planar/manifold.ts'
import type { Scene } from './scene.ts'

const MIN_IMPACT_SPEED = 1.5
const FULL_IMPACT_SPEED = 14

function maxImpactSpeed(manifold: Manifold): number {
  let hardest = 0
  for (let at = 0; at < manifold.count; at++)
    hardest = Math.max(hardest, manifold.impactSpeedOf(at))
  return hardest
}

/** Turns the last step's contacts into bridge loads and `facts`. */
export function reportCollisions({ world, bridges }: Scene, facts: Fact[]): void {
  const { manifolds, manifoldCount } = world.narrowphase
  let hardest = 0
  let x = 0
  for (let at = 0; at < manifoldCount; at++) {
    const manifold = manifolds[at] as Manifold
    const { first, second, kickedBy } = manifold
    if (kickedBy >= 0) facts.push({ type: 'bump', element: kickedBy })
    bridges.get(first)?.addLoad(second)
    const impactSpeed = maxImpactSpeed(manifold)
    if (impactSpeed > hardest) {
      hardest = impactSpeed
      x = second.pose.x
    }
  }
  if (hardest > MIN_IMPACT_SPEED) {
    facts.push({ type: 'impact', strength: Math.min(1, hardest / FULL_IMPACT_SPEED), x })
  }
  if (bridges.size === 0) return
  for (const bridge of bridges.values()) {
    if (bridge.breakIfOverloaded()) facts.push({ type: 'snap', element: bridge.element })
  }
}
