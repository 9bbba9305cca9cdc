import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import type { MakeBlock } from './block.ts'
import type { RoundPlan } from './plan/plan.ts'

/** An empty slot lies almost flat on the quilt. */
const EMPTY_THICKNESS = 0.15

export interface Slots {
  empty: Group
  filled: Group
  fill(group: number, motion?: Motion): void
}

/** Each slot takes its group's colour once that is found. */
export function createSlots(plans: RoundPlan['slots'], makeBlock: MakeBlock): Slots {
  const [empty, filled] = [new Group(), new Group()]
  for (const plan of plans) empty.add(makeBlock(plan.empty))
  for (const slot of empty.children) slot.translateZ(-4).scale.setZ(EMPTY_THICKNESS)
  return {
    empty,
    filled,
    fill(group, motion) {
      if (!plans[group]) return
      const block = makeBlock(plans[group].filled)
      filled.add(block)
      Object.assign(empty.children[group] ?? {}, { visible: false })
      if (!motion) return
      block.scale.set(0.5, 0.5, 1)
      motion.to(block.scale, { x: 1, y: 1 }, { ms: 600, easing: 'spring' })
    },
  }
}
