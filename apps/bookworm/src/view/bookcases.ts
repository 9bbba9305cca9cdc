import { repeated, type Part } from '@lexicade/engine-core/modelling'
import { BoxGeometry, PlaneGeometry } from 'three'
import { RENDER_ORDER } from './camera.ts'
import { bakedMesh, type Scenery } from './scenery.ts'
import { box } from './shapes.ts'
import { fillShelf, GILT, SHELF_HEIGHT } from './shelving.ts'
import { sceneryRandom } from './surfaces.ts'

const LENGTH = 6
const SHELVES = 6
const HEIGHT = SHELVES * SHELF_HEIGHT
const OAK = '#8f511f'
const BAND = new PlaneGeometry()
/** A box's top and front. Its neighbours hide a book's sides. */
const SPINE = new BoxGeometry().setIndex([8, 10, 9, 10, 11, 9, 16, 18, 17, 18, 19, 17])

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
    const volume = box(colour, [width, height, 0.3], [x, y, -0.3], [0, 0, lean])
    return [...gilding, { ...volume, geometry: SPINE }]
  })
}

/** A bookcase that stands at an angle on the left (-1) or right (1), and runs back into the fog. */
export function createBookcase(side: -1 | 1): Scenery {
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
