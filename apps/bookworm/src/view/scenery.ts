import { joinParts, type Part } from '@lexicade/engine-core/modelling'
import type { Motion } from '@lexicade/engine-core/motion'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import {
  CustomBlending,
  Mesh,
  MeshBasicMaterial,
  NoBlending,
  Vector3,
  type BufferGeometry,
  type MeshBasicMaterialParameters,
  type Object3D,
  type Texture,
} from 'three'

const TOWARDS_LAMP = new Vector3(-0.25, 0.6, 0.75).normalize()
const AMBIENT = 0.42
const LAMPLIGHT = 0.75
export const FADE_MS = 450

/** A thing that stands still, whose light is in its vertices or its picture. */
export type Scenery = Mesh<BufferGeometry, MeshBasicMaterial>

/** With three's default blending, solid things would need one shader and see-through ones another. */
export const unlitMaterial = (parameters: MeshBasicMaterialParameters): MeshBasicMaterial =>
  shadeByVertex(new MeshBasicMaterial({ blending: NoBlending, ...parameters }))

/** Multiplies the lamp's light into the vertex colours, so that an unlit material will do. */
export function bakeLight(geometry: BufferGeometry): BufferGeometry {
  const normals = geometry.getAttribute('normal')
  const colours = geometry.getAttribute('color')
  const vector = new Vector3()
  for (let vertex = 0; vertex < colours.count; vertex++) {
    const facing = Math.max(0, vector.fromBufferAttribute(normals, vertex).dot(TOWARDS_LAMP))
    const { x, y, z } = vector
      .fromBufferAttribute(colours, vertex)
      .multiplyScalar(AMBIENT + facing * LAMPLIGHT)
    colours.setXYZ(vertex, x, y, z)
  }
  return geometry.deleteAttribute('normal')
}

export function bakedMesh(parts: readonly Part[], renderOrder: number): Scenery {
  const material = Object.assign(unlitMaterial({ vertexColors: true }), { fog: true })
  return Object.assign(new Mesh(bakeLight(joinParts(parts)), material), { renderOrder })
}

export function paintedMesh(geometry: BufferGeometry, map: Texture, renderOrder: number): Scenery {
  // A geometry with normals would count as needing another shader.
  const mesh = new Mesh(geometry.deleteAttribute('normal'), unlitMaterial({ map }))
  return Object.assign(mesh, { renderOrder })
}

/** Fades the scenery below `root` in from the background's colour. It hides what is behind it from the start. */
export function fadeIn(root: Object3D, motion: Motion): void {
  root.traverse((object) => {
    const { material } = object as Partial<Scenery>
    if (!material) return
    const { blending } = material
    Object.assign(material, { opacity: 0, blending: CustomBlending })
    const onDone = (): void => void (material.blending = blending)
    motion.to(material, { opacity: 1 }, { ms: FADE_MS, onDone })
  })
}
