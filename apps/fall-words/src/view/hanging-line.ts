import type { ReadonlySignal } from '@preact/signals'
import { MathUtils, type Mesh } from 'three'
import { shownOffset } from '../rules/line-editing.ts'
import type { RoundState } from '../rules/round-state.ts'
import { layOutLine, widthOf, type HangingLetter, type Line } from '../sim/line.ts'
import { GRID_STEP, STAGE } from '../sim/stage.ts'
import type { LetterBatch, PlacedLetter } from './letter-batch.ts'
import { POP_SECONDS, popScale } from './pop.ts'
import { createThreads } from './threads.ts'

const GLIDE_RATE = 28
/** Radians of lean for each unit between a letter and where it is heading. */
const LEAN = 0.5
const MAX_LEAN = 0.3
const SELECTED_SCALE = 1.12
const BLINK_SECONDS = 1.1
const CARET_GAP = 0.06

/** A letter as it is drawn, while it glides to its position in the line. */
interface LetterView {
  char: string
  x: number
  age: number
}

export interface HangingLine {
  root: Mesh
  /** Returns whether anything is still moving. */
  draw(state: RoundState, seconds: number, hasCaret: boolean): boolean
}

function caretX(line: Line, last: HangingLetter | undefined): number {
  const start = STAGE.left + shownOffset(line) * GRID_STEP
  const pen = start + widthOf(line.text, line.scale)
  const afterNudges = last ? last.x + widthOf(last.char, last.scale) / 2 : start
  return Math.min(STAGE.right - CARET_GAP, Math.max(pen, afterNudges) + CARET_GAP)
}

export function createHangingLine(
  batches: Record<'plain' | 'selected', LetterBatch>,
  reducedMotion: ReadonlySignal<boolean>,
): HangingLine {
  const threads = createThreads()
  let views: LetterView[] = []
  let secondsStill = 0

  function draw({ line, selected }: RoundState, seconds: number, hasCaret: boolean): boolean {
    const isMotionReduced = reducedMotion.peek()
    const letters = layOutLine(line)
    const placed: Record<keyof typeof batches, PlacedLetter[]> = { plain: [], selected: [] }
    let isMoving = false
    threads.clear()

    views = letters.map((letter, order) => {
      const { char, y, index } = letter
      const before = views[order]?.char === char ? views[order] : { x: letter.x, age: 0 }
      const age = isMotionReduced ? POP_SECONDS : before.age + seconds
      const x = isMotionReduced ? letter.x : MathUtils.damp(before.x, letter.x, GLIDE_RATE, seconds)
      const angle = MathUtils.clamp((x - letter.x) * LEAN, -MAX_LEAN, MAX_LEAN)
      const scale = letter.scale * popScale(age) * (index === selected ? SELECTED_SCALE : 1)
      placed[index === selected ? 'selected' : 'plain'].push({ char, x, y, angle, scale })
      threads.tie(letter, x)
      isMoving ||= age < POP_SECONDS || Math.abs(x - letter.x) > 0.002
      return { char, x, age }
    })
    batches.plain.show(placed.plain)
    batches.selected.show(placed.selected)

    secondsStill = isMoving || isMotionReduced ? 0 : secondsStill + seconds
    const isLit = secondsStill % BLINK_SECONDS < BLINK_SECONDS * 0.7
    if (hasCaret && isLit) threads.showCaret(caretX(line, letters.at(-1)))
    return isMoving
  }

  return { root: threads.root, draw }
}
