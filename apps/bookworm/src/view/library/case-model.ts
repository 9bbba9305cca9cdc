import { mirrored, repeated, type Part } from '@lexicade/engine-core/modelling'
import { Color, MathUtils } from 'three'
import { isComplete, type Book } from '../../rules/library/books.ts'
import { box } from '../shapes.ts'
import { GILT } from '../shelving.ts'

const OAK = '#b36c2b'
const BACK = '#57300f'
/** How much of its colour shows in the place of a book that has no word yet. */
const GHOST = 0.16
const LABEL = '#fff3d2'
/** A shelf's height, in widths of a book. */
const BEST_SHAPE = 3.3
const MAX_SHELVES = 4
const DEPTH = 0.3

/** A bookcase's measurements. Its origin is the middle of its front. */
export interface CasePlan {
  width: number
  height: number
  shelves: number
  /** The thickness of its boards. */
  board: number
  slot: { width: number; height: number }
  /** Where the foot of a book stands. */
  footOf(place: number): [x: number, y: number]
}

/** Chooses as many shelves as make `count` books look most like books. */
export function planCase(width: number, height: number, count: number): CasePlan {
  const ideal = Math.sqrt((count * height) / (width * BEST_SHAPE))
  const shelves = MathUtils.clamp(Math.round(ideal), 1, MAX_SHELVES)
  const perShelf = Math.ceil(count / shelves)
  const board = (height / shelves) * 0.12
  const pitch = (height - board) / shelves
  const slot = { width: (width - 2.6 * board) / perShelf, height: pitch - board }
  const footOf: CasePlan['footOf'] = (place) => [
    ((place % perShelf) + 0.5 - perShelf / 2) * slot.width,
    height / 2 - (Math.floor(place / perShelf) + 1) * pitch,
  ]
  return { width, height, shelves, board, slot, footOf }
}

/** A book grows with each word, and is gilded once it has them all. */
export function bookParts(book: Book, { slot }: CasePlan, x = 0, y = 0): Part[] {
  const width = slot.width * 0.88
  const height = slot.height * MathUtils.lerp(0.52, 0.95, book.found.length / book.words.length)
  if (book.found.length === 0) {
    const ghost = new Color(BACK).lerp(new Color(book.colour), GHOST).multiplyScalar(1.3)
    return [box(ghost, [width * 0.85, height, 0.02], [x, y + height / 2, -DEPTH + 0.03])]
  }
  const band = (colour: string, across: number, tall: number, at: number): Part =>
    box(colour, [width * across, height * tall, 0.02], [x, y + height * at, -0.04])
  const trim = isComplete(book)
    ? [band(GILT, 1, 0.1, 0.14), band(GILT, 1, 0.1, 0.86), band(GILT, 0.5, 0.3, 0.5)]
    : [band(LABEL, 0.55, 0.16, 0.68)]
  const spine = box(
    book.colour,
    [width, height, DEPTH - 0.05],
    [x, y + height / 2, -DEPTH / 2 - 0.025],
  )
  return [spine, ...trim]
}

export function caseParts(books: readonly Book[], plan: CasePlan): Part[] {
  const { width, height, shelves, board, slot } = plan
  const z = -DEPTH / 2
  const levelOf = (shelf: number): number => (board - height) / 2 + shelf * (slot.height + board)
  return [
    ...books.flatMap((book, place) => bookParts(book, plan, ...plan.footOf(place))),
    ...repeated(shelves, (shelf) =>
      box(OAK, [width - board, board, DEPTH], [0, levelOf(shelf), z]),
    ),
    ...mirrored((side) => box(OAK, [board, height, DEPTH], [(side * (width - board)) / 2, 0, z])),
    box(GILT, [width + board, board, DEPTH + 0.1], [0, levelOf(shelves), z]),
    box(BACK, [width - board, height, 0.02], [0, 0, -DEPTH]),
  ]
}
