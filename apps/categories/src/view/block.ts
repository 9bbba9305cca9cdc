import { mergeParts } from '@lexicade/engine-core/modelling'
import { BufferAttribute, Mesh, MeshLambertMaterial, type BufferGeometry } from 'three'
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js'
import type { Inks, Label } from './label.ts'
import type { Face } from './layout.ts'
import { paintLetters } from './painted-letters.ts'
import type { RaiseLetters } from './raised-letters.ts'
import { asLettering } from './typeface.ts'
import { keepTriangles } from './visible-triangles.ts'

/** As a share of the radius. */
export const THICKNESS = 2.1
/** Edges are rounded less steeply than corners, which leaves a wider top for the letters. */
const EDGE_FLATTENING = 0.55
/** Seen from the front, the rim falls below the top. This puts the letters back in its middle. */
const RIM_SHIFT = 0.14
/** The eye counts some of the front side as the block's top, so letters sit a little lower. */
const LETTER_DROP = 0.2
const CORNER_SEGMENTS = 3

/** A lettered block, drawn in one call. Its origin is the middle of its top. */
export type Block = Mesh<BufferGeometry, MeshLambertMaterial> & { face: Face }

export type MakeBlock = (face: Face, inks: Inks, labels: readonly Label[]) => Block

function bodyOf({ width, height, radius }: Face): BufferGeometry {
  const depth = (radius * THICKNESS) / EDGE_FLATTENING
  const box = new RoundedBoxGeometry(width, height, depth, CORNER_SEGMENTS, radius)
  return keepTriangles(box, ({ y, z }) => z - y * 0.3 > -0.15)
    .translate(0, radius * RIM_SHIFT, -depth / 2)
    .scale(1, 1, EDGE_FLATTENING)
}

/** Lays a picture over the block from above, so that its sides take the colour of the rim. */
function withTopDownUv(geometry: BufferGeometry, { width, height }: Face): BufferGeometry {
  const positions = geometry.getAttribute('position')
  const uv = new BufferAttribute(new Float32Array(positions.count * 2), 2)
  for (let vertex = 0; vertex < positions.count; vertex++) {
    uv.setXY(vertex, positions.getX(vertex) / width + 0.5, positions.getY(vertex) / height + 0.5)
  }
  return geometry.setAttribute('uv', uv)
}

/** Letters are modelled where `raiseLetters` can, and painted on where it cannot. */
export function createBlockMaker(raiseLetters: RaiseLetters): MakeBlock {
  // Blocks come in runs of one size, and rounding a box is the slowest part of making one.
  let last: { size: string; body: BufferGeometry } | undefined

  return (face, inks, texts) => {
    const labels = texts.map((label) => ({
      ...label,
      text: asLettering(label.text),
      y: (label.y ?? 0) - face.radius * LETTER_DROP,
    }))
    const letters = raiseLetters(labels, inks)
    const size = [face.width, face.height, face.radius].join()
    if (last?.size !== size) last = { size, body: bodyOf(face) }
    const { body } = last
    const mesh = letters
      ? new Mesh(
          mergeParts([{ geometry: body, color: inks.face }, ...letters]),
          new MeshLambertMaterial({ vertexColors: true }),
        )
      : new Mesh(
          withTopDownUv(body.clone(), face),
          new MeshLambertMaterial({ map: paintLetters(face, labels, inks) }),
        )
    mesh.position.set(face.x, -face.y, 0)
    return Object.assign(mesh, { face })
  }
}

export function isBlock(object: object): object is Block {
  return 'face' in object
}
