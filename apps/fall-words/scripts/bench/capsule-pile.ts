import { slab } from '../../src/sim/element-kit.ts'
import { createLetter } from '../../src/sim/letter.ts'
import { buildScene } from '../../src/sim/scene.ts'
import { TICKS_PER_SECOND } from '../../src/sim/stage.ts'
import { planPiles, type Pile } from './pile.ts'

/** The game's own physics. */
export function capsulePile(count = 1): Pile & { countContacts(): number } {
  const { walls, letters } = planPiles(count)
  const { world } = buildScene(walls.map((wall) => slab(...wall)))
  for (const letter of letters) world.add(createLetter(letter).body)
  return {
    run(seconds) {
      for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) world.step()
    },
    countContacts() {
      const { manifolds, manifoldCount } = world.narrowphase
      return manifolds.slice(0, manifoldCount).reduce((sum, manifold) => sum + manifold.count, 0)
    },
  }
}
