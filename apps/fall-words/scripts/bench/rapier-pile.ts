import RAPIER from '@dimforge/rapier2d-compat'
import { glyphOf, type Capsule } from '../../src/sim/glyphs.ts'
import { GRAVITY } from '../../src/sim/planar/planar-world.ts'
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../src/sim/stage.ts'
import { planPiles, type Pile } from './pile.ts'

await RAPIER.init()

const { ColliderDesc, RigidBodyDesc, World } = RAPIER

/** rapier runs faster with one compound for a letter than with a collider for each capsule. */
function compoundOf(capsules: readonly Capsule[]): RAPIER.ColliderDesc {
  return ColliderDesc.compound(
    capsules.map(
      ({ fromX, fromY, toX, toY, radius }) =>
        new RAPIER.Capsule(Math.hypot(toX - fromX, toY - fromY) / 2, radius),
    ),
    capsules.map(({ fromX, fromY, toX, toY }) => ({ x: (fromX + toX) / 2, y: (fromY + toY) / 2 })),
    capsules.map(({ fromX, fromY, toX, toY }) => Math.atan2(fromX - toX, toY - fromY)),
  )
}

/**
 * rapier2d with the game's capsules, masses, surfaces and step. It keeps its default solver of four
 * substeps, where the game makes ten passes, and is spared continuous collision detection.
 */
export function rapierPile(count = 1): Pile {
  const { walls, letters } = planPiles(count)
  const world = new World({ x: 0, y: -GRAVITY })
  world.timestep = TICK_SECONDS
  world.maxCcdSubsteps = 0
  const attach = (shape: RAPIER.ColliderDesc, body?: RAPIER.RigidBody): void =>
    void world.createCollider(shape.setDensity(0).setFriction(0.5).setRestitution(0.2), body)

  for (const [left, bottom, right, top] of walls) {
    const box = ColliderDesc.cuboid((right - left) / 2, (top - bottom) / 2)
    attach(box.setTranslation((left + right) / 2, (bottom + top) / 2))
  }
  for (const { char, x, y } of letters) {
    const { mass, inertia, capsules } = glyphOf(char)
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(x, y)
        .setAdditionalMassProperties(mass, { x: 0, y: 0 }, inertia)
        .setAngularDamping(0.5),
    )
    attach(compoundOf(capsules), body)
  }
  return {
    run(seconds) {
      for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) world.step()
    },
    free: () => world.free(),
  }
}
