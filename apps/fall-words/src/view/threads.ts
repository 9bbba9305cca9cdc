import type { Mesh } from 'three'
import { glyphOf } from '../sim/glyphs.ts'
import type { HangingLetter } from '../sim/line.ts'
import { LINE_BASELINE, STAGE } from '../sim/stage.ts'
import { THICKNESS } from './depths.ts'
import { PALETTE } from './palette.ts'
import { createSketch, penOf } from './sketch.ts'

const CORD_Y = 11.88
const CORD_WIDTH = 0.04
const THREAD_WIDTH = 0.028
const BEAD_SIZE = 0.16
/** The sizes of the dots that point down from each letter, to aim by. */
const GUIDE_DOTS = [0.09, 0.08, 0.07, 0.055, 0.04]
const GUIDE_GAP = 0.28
const MAX_TRIANGLES = 3000
const SAMPLES_ALONG_A_STROKE = 12

/** The cord across the top, each letter's thread and aiming dots, and the caret. */
export interface Threads {
  root: Mesh
  /** Leaves only the cord. Call it at the start of a frame. */
  clear(): void
  /** Draws a letter's thread and aiming dots at `x`. */
  tie(letter: HangingLetter, x: number): void
  showCaret(x: number): void
}

/** Where a thread meets its letter: the highest stroke in line with the centre of mass. */
function knotHeight(char: string): number {
  let highest = -Infinity
  for (const { fromX, fromY, toX, toY, radius } of glyphOf(char).capsules) {
    for (let sample = 0; sample <= SAMPLES_ALONG_A_STROKE; sample++) {
      const along = sample / SAMPLES_ALONG_A_STROKE
      const isUnderThread = Math.abs(fromX + (toX - fromX) * along) <= radius
      if (isUnderThread) highest = Math.max(highest, fromY + (toY - fromY) * along)
    }
  }
  return Number.isFinite(highest) ? highest : 0
}

export function createThreads(): Threads {
  const { mesh, clear, line, dot } = createSketch(MAX_TRIANGLES, -THICKNESS / 4)
  const pen = penOf(PALETTE.cord)
  const upright = (x: number, from: number, to: number, width: number): void =>
    line(pen, { x, y: from }, { x, y: to }, width)

  return {
    root: mesh,
    clear() {
      clear()
      line(pen, { x: STAGE.left, y: CORD_Y }, { x: STAGE.right, y: CORD_Y }, CORD_WIDTH)
    },
    tie({ char, y, scale }, x) {
      upright(x, y + knotHeight(char) * scale, CORD_Y, THREAD_WIDTH)
      dot(pen, { x, y: CORD_Y }, BEAD_SIZE)
      GUIDE_DOTS.forEach((size, row) =>
        dot(pen, { x, y: LINE_BASELINE - (row + 1.6) * GUIDE_GAP }, size),
      )
    },
    showCaret: (x) => upright(x, LINE_BASELINE, LINE_BASELINE + 1, 0.08),
  }
}
