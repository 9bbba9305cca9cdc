import {
  CircleGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
} from 'three'
import { glyphOf } from '../sim/glyphs.ts'
import type { HangingLetter } from '../sim/line.ts'
import { LINE_BASELINE, STAGE } from '../sim/stage.ts'
import { THICKNESS } from './depths.ts'
import { PALETTE } from './palette.ts'

const CORD_Y = 11.88
const CORD_WIDTH = 0.04
const THREAD_WIDTH = 0.028
const BEAD_SIZE = 0.16
/** The sizes of the dots that point down from each letter, to aim by. */
const GUIDE_DOTS = [0.09, 0.08, 0.07, 0.055, 0.04]
const GUIDE_GAP = 0.28
const MAX_LETTERS = 40
const MAX_DOTS = MAX_LETTERS * (GUIDE_DOTS.length + 1)
const SAMPLES_ALONG_A_STROKE = 12

/** The cord across the top, each letter's thread and aiming dots, and the caret. */
export interface Threads {
  root: Group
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
  const material = new MeshBasicMaterial({ color: PALETTE.cord })
  const strokes = new InstancedMesh(new PlaneGeometry(), material, MAX_LETTERS + 2)
  const dots = new InstancedMesh(new CircleGeometry(0.5, 12), material, MAX_DOTS)
  const matrix = new Matrix4()
  strokes.frustumCulled = dots.frustumCulled = false

  function add(mesh: InstancedMesh, x: number, y: number, width: number, height = width): void {
    matrix.makeScale(width, height, 1).setPosition(x, y, -THICKNESS / 4)
    mesh.setMatrixAt(mesh.count++, matrix)
    mesh.instanceMatrix.needsUpdate = true
  }

  return {
    root: new Group().add(strokes, dots),
    clear() {
      strokes.count = dots.count = 0
      add(strokes, 0, CORD_Y, STAGE.width, CORD_WIDTH)
    },
    tie({ char, y, scale }, x) {
      const knot = y + knotHeight(char) * scale
      add(strokes, x, (CORD_Y + knot) / 2, THREAD_WIDTH, CORD_Y - knot)
      add(dots, x, CORD_Y, BEAD_SIZE)
      GUIDE_DOTS.forEach((size, row) => add(dots, x, LINE_BASELINE - (row + 1.6) * GUIDE_GAP, size))
    },
    showCaret: (x) => add(strokes, x, LINE_BASELINE + 0.48, 0.08, 1),
  }
}
