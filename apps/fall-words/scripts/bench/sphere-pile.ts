import { Body, Box, Sphere, Vec3, World } from 'cannon-es'
import { glyphOf } from '../../src/sim/glyphs.ts'
import { GRAVITY } from '../../src/sim/planar/planar-world.ts'
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../src/sim/stage.ts'
import { planPiles, type Pile } from './pile.ts'

/** Spheres a radius apart along each stroke, without those that nearly coincide. */
function spheresOf(char: string): { centre: Vec3; radius: number }[] {
  const spheres: { centre: Vec3; radius: number }[] = []
  for (const { fromX, fromY, toX, toY, radius } of glyphOf(char).capsules) {
    const steps = Math.max(1, Math.ceil(Math.hypot(toX - fromX, toY - fromY) / radius))
    for (let step = 0; step <= steps; step++) {
      const t = step / steps
      const centre = new Vec3(fromX + (toX - fromX) * t, fromY + (toY - fromY) * t, 0)
      const isNew = spheres.every((other) => other.centre.distanceTo(centre) > radius / 2)
      if (isNew) spheres.push({ centre, radius })
    }
  }
  return spheres
}

/** Stock cannon-es at the same rate, with sleeping, and each letter a compound of spheres. */
export function spherePile(): Pile {
  const { walls, letters } = planPiles(1)
  const world = new World({ gravity: new Vec3(0, -GRAVITY, 0), allowSleep: true })
  world.broadphase.useBoundingBoxes = true
  // Stock friction is a force used as an impulse, so it has to be scaled by the step.
  world.defaultContactMaterial.friction = 0.5 * TICK_SECONDS
  for (const [left, bottom, right, top] of walls) {
    const shape = new Box(new Vec3((right - left) / 2, (top - bottom) / 2, 1))
    world.addBody(new Body({ shape, position: new Vec3((left + right) / 2, (bottom + top) / 2) }))
  }
  for (const { char, x, y } of letters) {
    const body = new Body({
      mass: glyphOf(char).mass,
      position: new Vec3(x, y, 0),
      linearFactor: new Vec3(1, 1, 0),
      angularFactor: new Vec3(0, 0, 1),
    })
    for (const { centre, radius } of spheresOf(char)) body.addShape(new Sphere(radius), centre)
    world.addBody(body)
  }
  return {
    run(seconds) {
      for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) world.step(TICK_SECONDS)
    },
  }
}
