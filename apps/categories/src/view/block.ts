import { joinParts, projectUv } from '@lexicade/engine-core/modelling'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import { Mesh, MeshLambertMaterial, Vector3, type BufferGeometry } from 'three'
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js'
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { letteringOf } from './label.ts'
import type { Face } from './layout.ts'
import { paintLetters } from './painted-letters.ts'
import { paintPictures } from './pictures.ts'
import type { BlockPlan } from './plan/plan.ts'
import type { RaiseLetters } from './raised-letters.ts'

/** A block's thickness, as a multiple of its corner radius. */
export const THICKNESS = 2.1
/** Flattens the rounded edges, which leaves a wider top for the letters. */
const EDGE_FLATTENING = 0.55
/** Shifts the body up the screen, in radii, so that its top looks centred on the letters. */
const RIM_SHIFT = 0.14
const CORNER_SEGMENTS = 3

/** A lettered block, drawn in one call. Its origin is the middle of its top. */
export type Block = Mesh<BufferGeometry, MeshLambertMaterial> & { face: Face }

export type MakeBlock = (plan: BlockPlan) => Block

/** Leaves out the triangles that face away from the fixed camera: about half of a block. */
function visibleTriangles(geometry: BufferGeometry): BufferGeometry {
  const normals = geometry.getAttribute('normal')
  const facing = new Vector3()
  const normal = new Vector3()
  const kept: number[] = []
  for (let first = 0; first < normals.count; first += 3) {
    const corners = [first, first + 1, first + 2]
    facing.set(0, 0, 0)
    for (const vertex of corners) facing.add(normal.fromBufferAttribute(normals, vertex))
    const { y, z } = facing.normalize()
    if (z - y * 0.3 > -0.15) kept.push(...corners)
  }
  // Shared vertices are lit once, not once for each of their triangles.
  return mergeVertices(geometry.deleteAttribute('uv').setIndex(kept))
}

function bodyOf({ width, height, radius }: Face): BufferGeometry {
  const depth = (radius * THICKNESS) / EDGE_FLATTENING
  const box = new RoundedBoxGeometry(width, height, depth, CORNER_SEGMENTS, radius)
  return visibleTriangles(box)
    .translate(0, radius * RIM_SHIFT, -depth / 2)
    .scale(1, 1, EDGE_FLATTENING)
}

/**
 * Blocks get 3D letters where `raiseLetters` has them, and a painted texture otherwise.
 * `redraw` is called when a picture arrives.
 */
export function createBlockMaker(raiseLetters: RaiseLetters, redraw: () => void): MakeBlock {
  // Rounding a box is slow, and consecutive blocks are often the same size.
  let last: { size: string; body: BufferGeometry } | undefined

  return (plan) => {
    const { face, colours, angle = 0 } = plan
    const labels = letteringOf(plan.labels, face.radius)
    const letters = plan.isPainted ? undefined : raiseLetters(labels, colours)
    const size = [face.width, face.height, face.radius].join()
    if (last?.size !== size) last = { size, body: bodyOf(face) }
    const { body } = last
    // A painted texture is projected from above, so the block's sides take its border's colour.
    const mesh = letters
      ? new Mesh(
          joinParts([{ geometry: body, color: colours.face }, ...letters]),
          new MeshLambertMaterial({ vertexColors: true }),
        )
      : new Mesh(
          projectUv(body.clone(), ({ x, y }) => [x / face.width + 0.5, y / face.height + 0.5]),
          new MeshLambertMaterial({ map: paintLetters(face, labels, colours) }),
        )
    shadeByVertex(mesh.material)
    paintPictures(mesh.material, plan, redraw)
    mesh.position.set(face.x, -face.y, 0)
    return Object.assign(mesh.rotateZ(angle), { face })
  }
}

export function isBlock(object: object): object is Block {
  return 'face' in object
}
