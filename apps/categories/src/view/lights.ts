import { AmbientLight, Color, HemisphereLight, Vector3, type Light } from 'three'

/** Ambient light: warm, as if it had bounced off wood. */
const SHADE = new Color(0.5, 0.39, 0.27)
/** Roughly the total light on a side that faces the player. */
export const SIDE_LIGHT = new Color(0.58, 0.5, 0.39)
const SKY_DIRECTION = new Vector3(-0.15, 0.7, 0.7).normalize()

/** Studio light, balanced so that a surface which faces up shows exactly its own colour. */
export function createLights(): Light[] {
  const skyOnTop = (1 + SKY_DIRECTION.z) / 2
  const sky = new HemisphereLight(new Color(1, 1, 1).sub(SHADE), 'black', Math.PI / skyOnTop)
  sky.position.copy(SKY_DIRECTION)
  return [new AmbientLight(SHADE, Math.PI), sky]
}
