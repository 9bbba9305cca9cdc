import { Box, Polygon, World } from 'planck'
import { GRAVITY } from '../../src/sim/planar/planar-world.ts'
import { convexPieces } from './convex-pieces.ts'
import { planPiles, type Pile } from './pile.ts'

/** planck's usual rate: half of the game's. */
const STEPS_PER_SECOND = 60

/** planck with its default solver and sleeping, and each letter cut into convex pieces. */
export function planckPile(): Pile {
  const { walls, letters } = planPiles(1)
  const world = new World({ x: 0, y: -GRAVITY })
  for (const [left, bottom, right, top] of walls) {
    world
      .createBody({ x: (left + right) / 2, y: (bottom + top) / 2 })
      .createFixture(new Box((right - left) / 2, (top - bottom) / 2), { friction: 0.5 })
  }
  for (const { char, x, y } of letters) {
    const body = world.createDynamicBody({ x, y })
    for (const piece of convexPieces(char)) {
      body.createFixture(new Polygon(piece), { density: 1, friction: 0.5, restitution: 0.2 })
    }
  }
  return {
    run(seconds) {
      for (let step = 0; step < seconds * STEPS_PER_SECOND; step++) world.step(1 / STEPS_PER_SECOND)
    },
  }
}
