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

const AMBIENT_SHARE = 0.52
const RIM_SHARE = 0.55
const SHADOW_OPACITY = 0.2
const SHADOW_REACH = 6.6
const SHADOW_MAP_PIXELS = 768
const SHADOW_BLUR_PIXELS = 2.5

export interface Lighting {
  root: Group
  /** Gives `mesh` a shadow for as long as it is visible. `adapt` lets a shadow follow its vertex shader. */
  addCaster(mesh: Mesh, adapt?: (material: Material) => Material): void
  /** Without shadow maps, each caster is drawn again, flattened onto the paper. */
  update(hasShadowMaps: boolean): void
}

/**
 * The ambient light and the sun add up to 1 on a face that looks at the camera, which so keeps its
 * colour. The rim light runs along the paper, and reaches only bevels and sides.
 */
function createLights(): Object3D[] {
  const { x, y, z } = LIGHT_DIRECTION
  const facing = z / Math.hypot(x, y, z)
  const sun = new DirectionalLight('white', (Math.PI * (1 - AMBIENT_SHARE)) / facing)
  sun.target.position.set(0, STAGE.height / 2, 0)
  sun.position.set(x, y, z).multiplyScalar(SHADOW_REACH).add(sun.target.position)
  sun.castShadow = true
  sun.shadow.radius = SHADOW_BLUR_PIXELS
  sun.shadow.mapSize.setScalar(SHADOW_MAP_PIXELS)
  const [least, most] = [-SHADOW_REACH, SHADOW_REACH]
  Object.assign(sun.shadow.camera, {
    left: least,
    right: most,
    bottom: least,
    top: most,
    far: 2 * most,
  })
  const rim = new DirectionalLight('white', Math.PI * RIM_SHARE)
  rim.position.set(x, y, 0)
  return [new AmbientLight('white', Math.PI * AMBIENT_SHARE), sun, sun.target, rim]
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
  const twins = new Map<Mesh, Mesh>()

  return {
    root: new Group().add(...createLights(), catcher, flats),
    addCaster(mesh, adapt = (material) => material) {
      mesh.castShadow = true
      mesh.customDepthMaterial = adapt(new MeshDepthMaterial())
      const twin = new Mesh(mesh.geometry, adapt(flatMaterial.clone()))
      Object.assign(twin, { matrix: mesh.matrix, matrixAutoUpdate: false, frustumCulled: false })
      twins.set(mesh, twin)
      flats.add(twin)
    },
    update(hasShadowMaps) {
      catcher.visible = hasShadowMaps
      flats.visible = !hasShadowMaps
      if (hasShadowMaps) return
      for (const [mesh, twin] of twins) {
        mesh.updateMatrix()
        twin.visible = mesh.visible
        twin.geometry = mesh.geometry
      }
    },
  }
}
