import type { Part } from '@lexicade/engine-core/modelling'
import { PlaneGeometry } from 'three'
import { bakedMesh, box, type BakedMesh } from './baked.ts'
import { LAYERS } from './framing.ts'
import { fillShelf, GILT, SHELF_HEIGHT } from './shelving.ts'
import { sceneryRandom } from './surfaces.ts'

const LENGTH = 6
const SHELVES = 6
const HEIGHT = SHELVES * SHELF_HEIGHT
const OAK = '#8f511f'

function booksOn(shelf: number, side: number, band: PlaneGeometry): Part[] {
  const floor = shelf * SHELF_HEIGHT
  return fillShelf(sceneryRandom(`shelf ${shelf} ${side}`), LENGTH).flatMap((book) => {
    const { x, width, height, lean, colour } = book
    const gilding = book.bands.map((share): Part => {
      const rise = (share - 0.5) * height
      const position = [x - lean * rise, floor + height / 2 + rise, -0.13] as const
      return {
        geometry: band,
        color: GILT,
        scale: [width, 0.08, 1],
        position: [...position],
        rotation: [0, 0, lean],
      }
    })
    return [
      box(colour, [width, height, 0.3], [x, floor + height / 2, -0.3], [0, 0, lean]),
      ...gilding,
    ]
  })
}

/** A bookcase that stands at an angle on the left (-1) or right (1), and runs back into the fog. */
export function createBookcase(side: -1 | 1): BakedMesh {
  const band = new PlaneGeometry()
  const parts = [
    ...Array.from({ length: SHELVES }, (_, shelf) => [
      ...booksOn(shelf, side, band),
      box(OAK, [LENGTH, 0.22, 0.6], [LENGTH / 2, shelf * SHELF_HEIGHT - 0.11, -0.3]),
    ]).flat(),
    ...[-0.2, LENGTH + 0.2].map((x) => box(OAK, [0.4, HEIGHT, 0.8], [x, HEIGHT / 2, -0.3])),
    box('#2a1307', [LENGTH, HEIGHT, 0.1], [LENGTH / 2, HEIGHT / 2, -0.65]),
  ]
  const bookcase = bakedMesh(parts, LAYERS.bookcases)
  bookcase.geometry.translate(-LENGTH / 2, 0, 0)
  bookcase.position.set(side * 11.6, -6.6, -8.6)
  bookcase.rotation.y = -side * 0.62
  return bookcase
}
