import type { Motion } from '@lexicade/engine-core/motion'
import { Group } from 'three'
import type { MakeBlock } from './block.ts'
import type { BlockPlan } from './plan/plan.ts'
import { floatOf } from './plan/title.ts'

export interface Title {
  root: Group
  bob(seconds: number): void
  cheer(): void
}

export function createTitle(plans: BlockPlan[], makeBlock: MakeBlock, motion: Motion): Title {
  const letters = plans.map((plan) => ({ plan, block: makeBlock(plan), jump: 0 }))
  return {
    root: new Group().add(...letters.map(({ block }) => block)),
    bob(seconds) {
      letters.forEach(({ plan, block, jump }, index) => {
        const { height, angle } = floatOf(plan, index, seconds, jump)
        block.position.z = height
        block.rotation.z = angle
      })
    },
    cheer() {
      letters.forEach((letter, index) => {
        letter.jump = 0
        motion.to(letter, { jump: 1 }, { ms: 420, delay: index * 50, easing: 'linear' })
      })
    },
  }
}
