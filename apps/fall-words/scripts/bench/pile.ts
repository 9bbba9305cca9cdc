import { layOutLine, type HangingLetter } from '../../src/sim/line.ts'

/** An engine with a pile of letters about to fall into a bin. */
export interface Pile {
  run(seconds: number): void
  /** For memory that is not garbage collected. */
  free?(): void
}

/** A box by its left, bottom, right and top. */
export type Wall = [number, number, number, number]

const ROWS = ['JACKDA', 'WSLOVE', 'MYBIGS', 'PHINXO', 'FQUART']
const ROW_HEIGHT = 1.5
const BIN_PITCH = 9

const BIN: Wall[] = [
  [-4, 0, 4, 1],
  [-4, 1, -3.2, 10],
  [3.2, 1, 4, 10],
]

/** `count` bins in a row, each under 30 letters that are staggered so that they tumble. */
export function planPiles(count: number): { walls: Wall[]; letters: HangingLetter[] } {
  const shifts = Array.from({ length: count }, (_, bin) => bin * BIN_PITCH)
  const letters = ROWS.flatMap((text, row) =>
    layOutLine({ text, offset: 10 + 2 * (row % 2) }).map((letter) => ({
      ...letter,
      y: 3 + row * ROW_HEIGHT,
    })),
  )
  return {
    walls: shifts.flatMap((shift) =>
      BIN.map(([left, bottom, right, top]): Wall => [left + shift, bottom, right + shift, top]),
    ),
    letters: shifts.flatMap((shift) => letters.map((each) => ({ ...each, x: each.x + shift }))),
  }
}
