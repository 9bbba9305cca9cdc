import { blobShadowMaterial } from '@lexicade/engine-core/painting'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import { Mesh, PlaneGeometry, type Object3D } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { isBlock, THICKNESS, type Block } from './block.ts'

const MAX_BLOCKS = 48
/** Each shadow is a nine-slice of one soft spot, so its blur is the same width on every side. */
const CUTS = [-1, 0, 0, 1]
const SIDES = [-1, -1, 1, 1]
const VERTICES = CUTS.length ** 2

export interface Shadows {
  mesh: Mesh
  /** Lays a shadow under each visible block below `root`. */
  follow(root: Object3D): void
}

/** Every drop shadow, in one draw call. */
export function createShadows(): Shadows {
  const patch = new PlaneGeometry(1, 1, CUTS.length - 1, CUTS.length - 1)
  const geometry = mergeGeometries(Array.from({ length: MAX_BLOCKS }, () => patch))
  const positions = geometry.getAttribute('position')
  const uv = geometry.getAttribute('uv')
  const columnOf = (vertex: number): number => vertex % CUTS.length
  const rowOf = (vertex: number): number => Math.floor(vertex / CUTS.length) % CUTS.length
  const cut = (line: number): number => CUTS[line] ?? 0
  for (let vertex = 0; vertex < uv.count; vertex++) {
    uv.setXY(vertex, (1 + cut(columnOf(vertex))) / 2, (1 + cut(rowOf(vertex))) / 2)
  }
  const material = shadeByVertex(blobShadowMaterial('#05393a', 0.55))

  function addShadow({ face, position, scale }: Block, index: number): void {
    const blur = (face.radius * 1.5 + position.z * 0.3) * scale.y
    const inset = face.radius * 0.75
    const reach = (line: number, length: number, stretch: number): number =>
      (SIDES[line] ?? 0) * (length / 2 - inset) * stretch + cut(line) * blur
    for (let vertex = 0; vertex < VERTICES; vertex++) {
      const x = position.x + reach(columnOf(vertex), face.width, scale.x)
      const y = position.y - reach(rowOf(vertex), face.height, scale.y)
      positions.setXYZ(index * VERTICES + vertex, x, y, -face.radius * THICKNESS)
    }
  }

  return {
    mesh: Object.assign(new Mesh(geometry, material), { frustumCulled: false }),
    follow(root) {
      let count = 0
      root.traverseVisible((object) => isBlock(object) && addShadow(object, count++))
      geometry.setDrawRange(0, count * (patch.index?.count ?? 0))
      positions.needsUpdate = true
    },
  }
}
