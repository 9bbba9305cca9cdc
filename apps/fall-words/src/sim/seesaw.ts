import type { ElementOf } from './elements.ts'
import type { PlanarBody } from './planar/planar-body.ts'
import { GRAVITY } from './planar/planar-world.ts'

const MASS_PER_LENGTH = 0.12

export function seesawInertia({ width, pivot }: ElementOf<'seesaw'>): number {
  const offCentre = (pivot * width) / 2
  // The added constant keeps a very short plank from spinning wildly.
  return MASS_PER_LENGTH * width * ((width * width) / 12 + offCentre * offCentre) + 0.02
}

/** Returns a function that applies one tick's torque: the spring's, or else the plank's weight. */
export function seesawTorque(body: PlanarBody, seesaw: ElementOf<'seesaw'>): () => void {
  const { width, pivot, spring } = seesaw
  const rest = { ...body.pose }
  const levelTorque = (MASS_PER_LENGTH * width * GRAVITY * pivot * width) / 2
  return () => {
    const { cos, sin } = body.pose
    const sinTurned = sin * rest.cos - cos * rest.sin
    body.torque.z += spring > 0 ? -spring * sinTurned : levelTorque * cos
  }
}
