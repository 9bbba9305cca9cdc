import { repeated, type Part } from '@lexicade/engine-core/modelling'
import { PlaneGeometry } from 'three'
import { bakedMesh, box, type BakedMesh } from './baked.ts'
import { RENDER_ORDER } from './camera.ts'
import { fillShelf, GILT, SHELF_HEIGHT } from './shelving.ts'
import { sceneryRandom } from './surfaces.ts'

const LENGTH = 6
const SHELVES = 6
const HEIGHT = SHELVES * SHELF_HEIGHT
const OAK = '#8f511f'
const BAND = new PlaneGeometry()

function booksOn(shelf: number, side: number): Part[] {
  return fillShelf(sceneryRandom(`shelf ${shelf} ${side}`), LENGTH).flatMap((book) => {
    const { x, width, height, lean, colour } = book
    const y = shelf * SHELF_HEIGHT + height / 2
    const gilding = book.bands.map((fraction): Part => {
      const rise = (fraction - 0.5) * height
      return {
        geometry: BAND,
        color: GILT,
        scale: [width, 0.08, 1],
        position: [x - lean * rise, y + rise, -0.13],
        rotation: [0, 0, lean],
      }
    })
    return [box(colour, [width, height, 0.3], [x, y, -0.3], [0, 0, lean]), ...gilding]
  })
}

/** A bookcase that stands at an angle on the left (-1) or right (1), and runs back into the fog. */
export function createBookcase(side: -1 | 1): BakedMesh {
  const parts = [
    ...repeated(SHELVES, (shelf) => [
      ...booksOn(shelf, side),
      box(OAK, [LENGTH, 0.22, 0.6], [LENGTH / 2, shelf * SHELF_HEIGHT - 0.11, -0.3]),
    ]),
    ...[-0.2, LENGTH + 0.2].map((x) => box(OAK, [0.4, HEIGHT, 0.8], [x, HEIGHT / 2, -0.3])),
    box('#2a1307', [LENGTH, HEIGHT, 0.1], [LENGTH / 2, HEIGHT / 2, -0.65]),
  ]
  const bookcase = bakedMesh(parts, RENDER_ORDER.bookcases)
  bookcase.geometry.translate(-LENGTH / 2, 0, 0)
  bookcase.position.set(side * 11.6, -6.6, -8.6)
  bookcase.rotation.y = -side * 0.62
  return bookcase
}
