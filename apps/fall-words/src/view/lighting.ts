import {
  AmbientLight,
  DirectionalLight,
  Group,
  LessDepth,
  Mesh,
  MeshBasicMaterial,
  MeshDepthMaterial,
  PlaneGeometry,
  ShadowMaterial,
  type Material,
  type Object3D,
} from 'three'
import { STAGE } from '../sim/stage.ts'
import { BACKDROP_Z, LIGHT_DIRECTION } from './depths.ts'
import { PALETTE } from './palette.ts'

const AMBIENT = 0.52
const RIM = 0.55
const SHADOW_OPACITY = 0.2
const SHADOW_REACH = 6.6
const SHADOW_MAP_PIXELS = 768
const SHADOW_BLUR_PIXELS = 2.5

export interface Lighting {
  root: Group
  /** Gives `mesh` a shadow. `adapt` applies the mesh's vertex shader to the shadow too. */
  addCaster(mesh: Mesh, adapt?: (material: Material) => Material): void
  /** Without shadow maps, each caster is drawn again, flattened onto the paper. */
  update(hasShadowMaps: boolean): void
}

/**
 * The ambient light and the sun add up to 1 on a front face, so it shows its palette colour.
 * The rim light shines parallel to the paper, so it lights only bevels and sides.
 */
function createLights(): Object3D[] {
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

export function createLighting(): Lighting {
  const tint = { color: PALETTE.shadow, transparent: true }
  const catcher = new Mesh(
    new PlaneGeometry(STAGE.width + 1, STAGE.height + 0.5),
    new ShadowMaterial({ ...tint, opacity: SHADOW_OPACITY, depthWrite: false }),
  )
  catcher.position.set(0, STAGE.height / 2, BACKDROP_Z)
  catcher.receiveShadow = true

  // The strict depth test keeps overlapping shadows from darkening each other.
  const flatMaterial = new MeshBasicMaterial({
    ...tint,
    opacity: SHADOW_OPACITY * 0.75,
    depthFunc: LessDepth,
  })
  const flats = new Group()
  const drop = BACKDROP_Z / 2
  flats.position.set(LIGHT_DIRECTION.x * drop, LIGHT_DIRECTION.y * drop, BACKDROP_Z)
  flats.scale.z = 0
  const flatShadowOf = new Map<Mesh, Mesh>()

  return {
    root: new Group().add(...createLights(), catcher, flats),
    addCaster(mesh, adapt = (material) => material) {
      mesh.castShadow = true
      mesh.customDepthMaterial = adapt(new MeshDepthMaterial())
      const flatShadow = new Mesh(mesh.geometry, adapt(flatMaterial.clone()))
      flatShadow.matrix = mesh.matrix
      flatShadow.matrixAutoUpdate = flatShadow.frustumCulled = false
      flatShadowOf.set(mesh, flatShadow)
      flats.add(flatShadow)
    },
    update(hasShadowMaps) {
      catcher.visible = hasShadowMaps
      flats.visible = !hasShadowMaps
      if (hasShadowMaps) return
      for (const [mesh, flatShadow] of flatShadowOf) {
        mesh.updateMatrix()
        flatShadow.visible = mesh.visible
        flatShadow.geometry = mesh.geometry
      }
    },
  }
}
