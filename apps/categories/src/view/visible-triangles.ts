import { BufferAttribute, BufferGeometry, Vector3 } from 'three'

/**
 * The triangles of an unindexed geometry whose normal passes `keep`. The camera never moves,
 * so about half of every model can be left out.
 */
export function keepTriangles(
  geometry: BufferGeometry,
  keep: (normal: Vector3) => boolean,
): BufferGeometry {
  const normals = geometry.getAttribute('normal')
  const facing = new Vector3()
  const corner = new Vector3()
  const vertices: number[] = []
  for (let first = 0; first < normals.count; first += 3) {
    const corners = [first, first + 1, first + 2]
    facing.set(0, 0, 0)
    for (const vertex of corners) facing.add(corner.fromBufferAttribute(normals, vertex))
    if (keep(facing.normalize())) vertices.push(...corners)
  }
  const kept = new BufferGeometry()
  for (const name of ['position', 'normal']) {
    const source = geometry.getAttribute(name)
    const values = vertices.flatMap((at) => [source.getX(at), source.getY(at), source.getZ(at)])
    kept.setAttribute(name, new BufferAttribute(new Float32Array(values), 3))
  }
  return kept
}
