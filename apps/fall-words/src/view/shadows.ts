import { shadeByVertex } from '@lexicade/engine-core/shading'
import {
  Group,
  LessDepth,
  Mesh,
  MeshBasicMaterial,
  MeshDepthMaterial,
  PlaneGeometry,
  ShadowMaterial,
  type Material,
} from 'three'
import { STAGE } from '../sim/stage.ts'
import { BACKDROP_Z, LIGHT_DIRECTION } from './depths.ts'
import { PALETTE } from './palette.ts'

const OPACITY = { mapped: 0.2, flat: 0.15 }
const FADE_SECONDS = 0.4
const TINT = { color: PALETTE.shadow, transparent: true, opacity: 0 }

interface Caster {
  mesh: Mesh
  /** Applies the mesh's vertex shader to its shadow too. */
  withPoses?(material: Material): Material
  /** Asked for each frame. Without it, there is always a shadow. */
  hasShadow?(): boolean
}

/** The shadows on the paper. They fade in once `root` is in the scene. */
export interface Shadows {
  root: Group
  addCaster(caster: Caster): void
  /**
   * Call it once the casters have moved. Without shadow maps, each is drawn again, flattened onto
   * the paper. Returns whether the shadows are still fading in.
   */
  draw(seconds: number, hasShadowMaps: boolean): boolean
}

export function createShadows(): Shadows {
  const catcher = new Mesh(
    new PlaneGeometry(STAGE.width + 1, STAGE.height + 0.5),
    new ShadowMaterial({ ...TINT, depthWrite: false }),
  )
  catcher.position.set(0, STAGE.height / 2, BACKDROP_Z)
  catcher.receiveShadow = true

  const flats = new Group()
  const drop = BACKDROP_Z / 2
  flats.position.set(LIGHT_DIRECTION.x * drop, LIGHT_DIRECTION.y * drop, BACKDROP_Z)
  flats.scale.z = 0
  const flatShadowOf = new Map<Caster, Mesh<Mesh['geometry'], Material>>()
  const root = new Group().add(catcher, flats)
  let strength = 0

  return {
    root,
    addCaster(caster) {
      const { mesh, withPoses = (material) => material } = caster
      mesh.castShadow = true
      mesh.customDepthMaterial = withPoses(new MeshDepthMaterial())
      // The strict depth test keeps overlapping shadows from darkening each other.
      const material = shadeByVertex(new MeshBasicMaterial({ ...TINT, depthFunc: LessDepth }))
      const flatShadow = new Mesh(mesh.geometry, withPoses(material))
      flatShadow.frustumCulled = false
      flatShadowOf.set(caster, flatShadow)
      flats.add(flatShadow)
    },
    draw(seconds, hasShadowMaps) {
      if (!root.parent) return false
      strength = Math.min(1, strength + seconds / FADE_SECONDS)
      catcher.material.opacity = strength * OPACITY.mapped
      catcher.visible = hasShadowMaps
      flats.visible = !hasShadowMaps
      for (const [{ mesh, hasShadow }, flatShadow] of flatShadowOf) {
        mesh.castShadow = hasShadow?.() ?? true
        flatShadow.visible = mesh.visible && mesh.castShadow
        flatShadow.geometry = mesh.geometry
        flatShadow.material.opacity = strength * OPACITY.flat
      }
      return strength < 1
    },
  }
}
