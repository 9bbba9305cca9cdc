import type { Part } from '@lexicade/engine-core/modelling'
import { FRAME_EDGE, RENDER_ORDER } from './camera.ts'
import { bakedMesh, type Scenery } from './scenery.ts'
import { box } from './shapes.ts'
import { GILT } from './shelving.ts'
import { TILE_DEPTH } from './tile-geometry.ts'

/** The card that holds the tiles, with a gilt line, a paper rim and corner studs. */
export function createCard(backing: string): Scenery {
  const size = FRAME_EDGE * 2
  const outline = (colour: string, edge: number, width: number, depth: number): Part[] =>
    [-edge, edge].flatMap((offset) => [
      box(colour, [2 * edge + width, width, depth], [0, offset, depth / 2]),
      box(colour, [width, 2 * edge + width, depth], [offset, 0, depth / 2]),
    ])
  const studAt = FRAME_EDGE - 0.08
  const studs = [-studAt, studAt].flatMap((x) =>
    [-studAt, studAt].map((y) => box(GILT, [0.26, 0.26, 0.2], [x, y, 0.12], [0, 0, Math.PI / 4])),
  )
  const parts = [
    ...studs,
    ...outline('#f7e2b0', FRAME_EDGE - 0.05, 0.1, 0.16),
    ...outline('#d99a2b', FRAME_EDGE - 0.125, 0.05, 0.08),
    box(backing, [size, size, 0.04], [0, 0, 0]),
  ]
  const mesh = bakedMesh(parts, RENDER_ORDER.frame)
  // It lies behind the tiles and is seen from above, so it must sit lower to look centred.
  mesh.position.set(0, -0.06, -TILE_DEPTH)
  return mesh
}
