import type { Fact } from './facts.ts'
import type { Meeting } from './planar/planar-narrowphase.ts'
import type { Scene } from './scene.ts'

const QUIETEST_BLOW = 1.5
const LOUDEST_BLOW = 14

function hardestBlow({ contacts, count }: Meeting): number {
  let hardest = 0
  for (let at = 0; at < count; at++) hardest = Math.max(hardest, contacts[at]?.blow ?? 0)
  return hardest
}

/** Reads the contacts of the step just taken: weighs the bridges, and adds to `facts`. */
export function reportCollisions({ world, bridges }: Scene, facts: Fact[]): void {
  const { meetings, meetingCount } = world.narrowphase
  let hardest = 0
  let x = 0
  for (let at = 0; at < meetingCount; at++) {
    const meeting = meetings[at] as Meeting
    const { first, second, kickedBy } = meeting
    if (kickedBy >= 0) facts.push({ type: 'bump', element: kickedBy })
    bridges.get(first)?.bear(second)
    const blow = hardestBlow(meeting)
    if (blow > hardest) {
      hardest = blow
      x = second.pose.x
    }
  }
  if (hardest > QUIETEST_BLOW) {
    facts.push({ type: 'impact', strength: Math.min(1, hardest / LOUDEST_BLOW), x })
  }
  if (bridges.size === 0) return
  for (const bridge of bridges.values()) {
    if (bridge.strain()) facts.push({ type: 'snap', element: bridge.element })
  }
}
