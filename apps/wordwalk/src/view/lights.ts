import { DirectionalLight, HemisphereLight, Vector3, type Light } from 'three'

/** Towards the sun, which is high above the left wall. */
export const TO_SUN = new Vector3(-0.62, 1, 0.36).normalize()

/** Balanced so that a surface which faces up shows its own colour. */
export function createLights(): Light[] {
  const sun = new DirectionalLight('#fff0d4', 1)
  sun.position.copy(TO_SUN)
  return [new HemisphereLight('#f8fbff', '#ffeedd', 2.5), sun]
}
