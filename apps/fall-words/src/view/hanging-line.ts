import {
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  type Material,
} from 'three'
import type { Attempt } from '../rules/attempt.ts'
import { shownOffset } from '../rules/line-editing.ts'
import { advanceOf, layOutLine, type HangingLetter, type Line } from '../sim/line.ts'
import { GRID_STEP, LINE_BASELINE, STAGE } from '../sim/stage.ts'
import { THICKNESS } from './depths.ts'
import type { LetterPool } from './letter-pool.ts'
import { PALETTE } from './palette.ts'

const CORD_Y = 11.9
const CORD_WIDTH = 0.05
const THREAD_WIDTH = 0.03
const GUIDE_DOTS = 5
const MOST_STROKES = 2 + 40 * (2 + GUIDE_DOTS)
const POP_SECONDS = 0.28
const GLIDE_RATE = 28
/** Radians of lean for each unit by which a letter trails its place. */
const LEAN = 0.5
const BLINK_SECONDS = 1.1

interface Hanger {
  char: string
  x: number
  age: number
}

export interface HangingLine {
  root: Group
  /** Returns whether anything is still moving. With `isCalm`, nothing does. */
  draw(attempt: Attempt, hasCaret: boolean, seconds: number, isCalm: boolean): boolean
}

/** Grows from 0.4 to 1, with a little overshoot. */
function popScale(age: number): number {
  const left = 1 - Math.min(1, age / POP_SECONDS)
  return 1 - 0.6 * left * left * (3.6 * left - 2.6)
}

function caretX(line: Line, last: HangingLetter | undefined): number {
  const start = STAGE.left + shownOffset(line) * GRID_STEP
  const pen = [...line.text].reduce((x, char) => x + advanceOf(char), start)
  return Math.min(
    STAGE.right - 0.1,
    Math.max(pen, last ? last.x + advanceOf(last.char) / 2 : start) + 0.06,
  )
}

/** The cord across the top, the letters on their threads, the dots below them, and the caret. */
export function createHangingLine(
  pool: LetterPool,
  materials: Record<'ink' | 'selected', Material>,
): HangingLine {
  const strokes = new InstancedMesh(
    new PlaneGeometry(),
    new MeshBasicMaterial({ color: PALETTE.cord }),
    MOST_STROKES,
  )
  strokes.frustumCulled = false
  const matrix = new Matrix4()
  const hangers: Hanger[] = []
  let clock = 0

  function stroke(x: number, y: number, width: number, height: number): void {
    strokes.setMatrixAt(
      strokes.count++,
      matrix.makeScale(width, height, 1).setPosition(x, y, -THICKNESS / 4),
    )
  }

  function drawThread(x: number, letter: HangingLetter): void {
    const isTall = /[A-Zbdfhijklt]/.test(letter.char)
    const end = LINE_BASELINE + (isTall ? 0.95 : 0.68)
    stroke(x, (CORD_Y + end) / 2, THREAD_WIDTH, CORD_Y - end)
    stroke(x, CORD_Y, 0.13, 0.16)
    for (let dot = 0; dot < GUIDE_DOTS; dot++) {
      const size = 0.07 - dot * 0.01
      stroke(x, LINE_BASELINE - 0.45 - dot * 0.28, size, size)
    }
  }

  function draw(
    { line, selected }: Attempt,
    hasCaret: boolean,
    seconds: number,
    isCalm: boolean,
  ): boolean {
    const letters = layOutLine(line)
    let isMoving = false
    clock += seconds
    strokes.count = 0
    stroke(0, CORD_Y, STAGE.width, CORD_WIDTH)
    hangers.length = Math.min(hangers.length, letters.length)

    letters.forEach((letter, at) => {
      const { char, x, y, index } = letter
      const hanger = hangers[at]?.char === char ? hangers[at] : { char, x, age: 0 }
      hangers[at] = hanger
      hanger.age = isCalm ? POP_SECONDS : hanger.age + seconds
      hanger.x = isCalm ? x : MathUtils.damp(hanger.x, x, GLIDE_RATE, seconds)
      isMoving ||= hanger.age < POP_SECONDS || Math.abs(hanger.x - x) > 0.002
      const angle = MathUtils.clamp((hanger.x - x) * LEAN, -0.3, 0.3)
      const material = index === selected ? materials.selected : materials.ink
      const scale = popScale(hanger.age) * (index === selected ? 1.12 : 1)
      pool.place(char, material, { x: hanger.x, y, angle, scale })
      drawThread(hanger.x, letter)
    })

    if (isMoving) clock = 0
    const isLit = isCalm || clock % BLINK_SECONDS < BLINK_SECONDS * 0.7
    if (hasCaret && isLit) stroke(caretX(line, letters.at(-1)), LINE_BASELINE + 0.5, 0.08, 1.05)
    strokes.instanceMatrix.needsUpdate = true
    return isMoving
  }

  return { root: new Group().add(strokes), draw }
}
