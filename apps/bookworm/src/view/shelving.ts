import type { Random } from '@lexicade/engine-core/random'

export const SHELF_HEIGHT = 2.2
export const GILT = '#eec269'
const BINDINGS = [
  '#a82f20',
  '#1d7550',
  '#d18a24',
  '#2d5586',
  '#7a2740',
  '#e3c48c',
  '#14504a',
  '#b9551f',
  '#5d3517',
]
const LEAN = 0.2

export interface ShelvedBook {
  /** Its middle, from the shelf's left end. */
  x: number
  width: number
  height: number
  lean: number
  colour: string
  /** The heights of its gilt bands, as fractions of the book's height. */
  bands: readonly number[]
}

/** A shelf of books: matching sets, single volumes, and a few that lean into a gap. */
export function fillShelf(random: Random, length: number): ShelvedBook[] {
  const books: ShelvedBook[] = []
  let filled = 0.05
  while (filled < length) {
    const width = 0.26 + random.float() * 0.26
    const height = SHELF_HEIGHT * (0.55 + random.float() * 0.3)
    const look = {
      colour: random.pick(BINDINGS),
      bands: random.pick([[0.8], [0.18, 0.82], [0.68, 0.8], []]),
    }
    const volumes = random.pick([1, 1, 1, 2, 3])
    const lean = volumes === 1 && random.float() < 0.18 ? LEAN : 0
    const room = width + 0.03 + lean * height
    for (let volume = 0; volume < volumes; volume++, filled += room) {
      if (filled + room < length) books.push({ x: filled + room / 2, width, height, lean, ...look })
    }
  }
  return books
}
