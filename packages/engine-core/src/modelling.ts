import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Euler,
  InstancedMesh,
  Matrix4,
  Quaternion,
  Texture,
  Vector3,
  type ColorRepresentation,
  type Material,
  type Mesh,
  type Object3D,
  type Vector2Tuple,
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

function bakePart({ geometry, color, position, rotation, scale }: Part): BufferGeometry {
  const baked = geometry.index ? geometry.toNonIndexed() : geometry.clone()
  const { count } = baked.getAttribute('position')
  const colors = new BufferAttribute(new Float32Array(count * 3), 3)
  const { r, g, b } = new Color(color)
  for (let vertex = 0; vertex < count; vertex++) colors.setXYZ(vertex, r, g, b)
  const transform = new Matrix4().compose(
    new Vector3(...(position ?? [0, 0, 0])),
    new Quaternion().setFromEuler(new Euler(...(rotation ?? [0, 0, 0]))),
    new Vector3(...(scale ?? [1, 1, 1])),
  )
  return baked.deleteAttribute('uv').setAttribute('color', colors).applyMatrix4(transform)
}

/** Joins parts into one geometry, for one draw call with a material that has `vertexColors`. */
export function mergeParts(parts: readonly Part[]): BufferGeometry {
  return mergeGeometries(parts.map(bakePart))
}

/** The parts that `make` gives for each index below `count`. */
export function repeated(count: number, make: (index: number) => Part | Part[]): Part[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat()
}

/** The parts that `make` gives for the left side (-1) and the right (1). */
export function mirrored(make: (side: number) => Part | Part[]): Part[] {
  return [-1, 1].flatMap(make)
}

/** A flat-shaded geometry in which each three corners, anticlockwise, are a triangle. */
export function fromTriangles(corners: readonly Vector3Tuple[]): BufferGeometry {
  const geometry = new BufferGeometry()
  geometry.setAttribute('position', new BufferAttribute(new Float32Array(corners.flat()), 3))
  geometry.computeVertexNormals()
  return geometry
}

/** Gives each vertex the texture coordinates that `uvAt` works out from its position. */
export function projectUv(
  geometry: BufferGeometry,
  uvAt: (position: Vector3) => Vector2Tuple,
): BufferGeometry {
  const positions = geometry.getAttribute('position')
  const uv = new BufferAttribute(new Float32Array(positions.count * 2), 2)
  const position = new Vector3()
  for (let vertex = 0; vertex < uv.count; vertex++) {
    uv.setXY(vertex, ...uvAt(position.fromBufferAttribute(positions, vertex)))
  }
  return geometry.setAttribute('uv', uv)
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
