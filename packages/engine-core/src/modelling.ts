import {
  BufferAttribute,
  Color,
  Euler,
  InstancedMesh,
  Matrix4,
  Quaternion,
  Texture,
  Vector3,
  type BufferGeometry,
  type ColorRepresentation,
  type Material,
  type Mesh,
  type Object3D,
  type Vector3Tuple,
} from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

/** One coloured piece of a model. */
export interface Part {
  geometry: BufferGeometry
  color: ColorRepresentation
  position?: Vector3Tuple
  rotation?: Vector3Tuple
  scale?: Vector3Tuple
}

function placed({ geometry, color, position, rotation, scale }: Part): BufferGeometry {
  const piece = geometry.index ? geometry.toNonIndexed() : geometry.clone()
  const { count } = piece.getAttribute('position')
  const colors = new BufferAttribute(new Float32Array(count * 3), 3)
  const { r, g, b } = new Color(color)
  for (let vertex = 0; vertex < count; vertex++) colors.setXYZ(vertex, r, g, b)
  const transform = new Matrix4().compose(
    new Vector3(...(position ?? [0, 0, 0])),
    new Quaternion().setFromEuler(new Euler(...(rotation ?? [0, 0, 0]))),
    new Vector3(...(scale ?? [1, 1, 1])),
  )
  return piece.deleteAttribute('uv').setAttribute('color', colors).applyMatrix4(transform)
}

/** Joins parts into one geometry, for one draw call with a material that has `vertexColors`. */
export function mergeParts(parts: readonly Part[]): BufferGeometry {
  return mergeGeometries(parts.map(placed))
}

function disposeMaterial(material: Material): void {
  for (const value of Object.values(material)) if (value instanceof Texture) value.dispose()
  material.dispose()
}

/** Takes `root` out of its scene and frees the geometries, materials and textures below it. */
export function disposeObject(root: Object3D): void {
  root.removeFromParent()
  root.traverse((object) => {
    const { geometry, material = [] } = object as Partial<Mesh>
    geometry?.dispose()
    for (const each of [material].flat()) disposeMaterial(each)
    if (object instanceof InstancedMesh) object.dispose()
  })
}
