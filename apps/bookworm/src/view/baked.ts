import { mergeParts, type Part } from '@lexicade/engine-core/modelling'
import {
  BoxGeometry,
  Mesh,
  MeshBasicMaterial,
  Vector3,
  type BufferGeometry,
  type ColorRepresentation,
  type Vector3Tuple,
} from 'three'

const TOWARDS_LAMP = new Vector3(-0.25, 0.6, 0.75).normalize()
const AMBIENT = 0.42
const LAMPLIGHT = 0.75
const CUBE = new BoxGeometry().toNonIndexed()

export type BakedMesh = Mesh<BufferGeometry, MeshBasicMaterial>

export function box(
  color: ColorRepresentation,
  scale: Vector3Tuple,
  position: Vector3Tuple,
  rotation?: Vector3Tuple,
): Part {
  return { geometry: CUBE, color, scale, position, rotation }
}

/** Multiplies the lamp's light into the vertex colours, so that a cheap unlit material will do. */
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

export function bakedMesh(parts: readonly Part[], renderOrder: number): BakedMesh {
  const mesh = new Mesh(bakeLight(mergeParts(parts)), new MeshBasicMaterial({ vertexColors: true }))
  mesh.renderOrder = renderOrder
  return mesh
}
