import { AmbientLight, DirectionalLight, type Object3D } from 'three'
import { STAGE } from '../sim/stage.ts'
import { LIGHT_DIRECTION } from './depths.ts'

const AMBIENT = 0.52
const RIM = 0.55
const SHADOW_REACH = 6.6
const SHADOW_MAP_PIXELS = 768
const SHADOW_BLUR_PIXELS = 2.5

/**
 * The ambient light and the sun add up to 1 on a front face, so it shows its palette colour.
 * The rim light shines parallel to the paper, so it lights only bevels and sides.
 */
export function createLights(): Object3D[] {
  const { x, y, z } = LIGHT_DIRECTION
  const facing = z / Math.hypot(x, y, z)
  const sun = new DirectionalLight('white', (Math.PI * (1 - AMBIENT)) / facing)
  sun.target.position.set(0, STAGE.height / 2, 0)
  sun.position.set(x, y, z).multiplyScalar(SHADOW_REACH).add(sun.target.position)
  sun.castShadow = true
  sun.shadow.radius = SHADOW_BLUR_PIXELS
  sun.shadow.mapSize.setScalar(SHADOW_MAP_PIXELS)
  const { camera } = sun.shadow
  camera.left = camera.bottom = -SHADOW_REACH
  camera.right = camera.top = SHADOW_REACH
  camera.far = 2 * SHADOW_REACH
  const rim = new DirectionalLight('white', Math.PI * RIM)
  rim.position.set(x, y, 0)
  return [new AmbientLight('white', Math.PI * AMBIENT), sun, sun.target, rim]
}
