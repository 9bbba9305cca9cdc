import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Euler,
  InstancedMesh,
  Matrix3,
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

/** One coloured piece of a model. */
export interface Part {
  geometry: BufferGeometry
  color: ColorRepresentation
  position?: Vector3Tuple
  rotation?: Vector3Tuple
  scale?: Vector3Tuple
}

function transformOf({
  position = [0, 0, 0],
  rotation = [0, 0, 0],
  scale = [1, 1, 1],
}: Part): Matrix4 {
  const turn = new Quaternion().setFromEuler(new Euler(...rotation))
  return new Matrix4().compose(new Vector3(...position), turn, new Vector3(...scale))
}

const vertexCount = ({ geometry }: Part): number => geometry.getAttribute('position').count

/** One attribute of all the parts, end to end. `fill` writes a part's share. */
function joinAttribute(
  parts: readonly Part[],
  itemSize: number,
  fill: (share: BufferAttribute, part: Part) => void,
): BufferAttribute {
  const all = new Float32Array(parts.reduce((sum, part) => sum + vertexCount(part), 0) * itemSize)
  let end = 0
  for (const part of parts) {
    const share = all.subarray(end, (end += vertexCount(part) * itemSize))
    fill(new BufferAttribute(share, itemSize), part)
  }
  return new BufferAttribute(all, itemSize)
}

function joinIndices(parts: readonly Part[]): number[] {
  const indices: number[] = []
  let first = 0
  for (const part of parts) {
    const own = part.geometry.index?.array
    const length = own?.length ?? vertexCount(part)
    for (let at = 0; at < length; at++) indices.push(first + (own?.[at] ?? at))
    first += vertexCount(part)
  }
  return indices
}

function paintShare(share: BufferAttribute, { color }: Part): void {
  const { r, g, b } = new Color(color)
  for (let vertex = 0; vertex < share.count; vertex++) share.setXYZ(vertex, r, g, b)
}

/**
 * Joins parts into one geometry, for one draw call with a material that has `vertexColors`. Its triangles
 * share their vertices, so it is quicker to make and to draw than that of `mergeParts`.
 */
export function joinParts(parts: readonly Part[]): BufferGeometry {
  const joined = new BufferGeometry().setIndex(joinIndices(parts))
  for (const [name, { itemSize }] of Object.entries(parts[0]?.geometry.attributes ?? {})) {
    if (name === 'uv' || name === 'color') continue
    const attribute = joinAttribute(parts, itemSize, (share, part) => {
      share.copyArray(part.geometry.getAttribute(name).array)
      if (name === 'position') share.applyMatrix4(transformOf(part))
      if (name === 'normal')
        share.applyNormalMatrix(new Matrix3().getNormalMatrix(transformOf(part)))
    })
    joined.setAttribute(name, attribute)
  }
  return joined.setAttribute('color', joinAttribute(parts, 3, paintShare))
}

/** As `joinParts`, but with no index: each three vertices are a triangle. */
export function mergeParts(parts: readonly Part[]): BufferGeometry {
  return joinParts(parts).toNonIndexed()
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
