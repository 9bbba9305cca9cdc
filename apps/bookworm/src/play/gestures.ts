import { clamp } from '@lexicade/engine-core/numbers'
import { cellAt, SIZE } from '../rules/board.ts'
import { erase, press, slide } from '../rules/selection.ts'
import type { Verdict } from '../rules/verdict.ts'
import type { Speller } from './speller.ts'

/** In tiles. A drag counts only near a tile's middle, so a diagonal misses the tiles beside it. */
const HIT_RADIUS = 0.44
/** A quick swipe reports few points, so the line between them is walked in steps this long. */
const STRIDE = 0.2

/** In tiles, from the board's top left corner. */
export interface BoardPoint {
  x: number
  y: number
}

/** Turns one pointer into taps and drags. */
export interface Gestures {
  down(point: BoardPoint): void
  move(point: BoardPoint): void
  up(): void
  /** A whole tap, as from a key or a screen reader. */
  tap(cell: number): void
}

const lineOf = (position: number): number => clamp(Math.floor(position), 0, SIZE - 1)
const nearestCell = ({ x, y }: BoardPoint): number => cellAt(lineOf(y), lineOf(x))

function isInHitZone({ x, y }: BoardPoint): boolean {
  return Math.hypot(x - lineOf(x) - 0.5, y - lineOf(y) - 0.5) <= HIT_RADIUS
}

const isMeant = ({ status, isUnfinished }: Verdict): boolean =>
  status === 'valid' || status === 'attempt' || isUnfinished === true

export function createGestures(speller: Speller): Gestures {
  let at: BoardPoint | undefined
  let isRepeat = false
  let hasDragged = false
  /** How many tiles were chosen before the one that this press began on. */
  let earlier = 0

  function begin(cell: number): void {
    isRepeat = speller.selection.peek().path.at(-1) === cell
    hasDragged = false
    if (!isRepeat) speller.edit((selection) => press(selection, cell))
    earlier = speller.selection.peek().path.length - 1
  }

  function pass(point: BoardPoint): void {
    if (!isInHitZone(point)) return
    const before = speller.selection.peek()
    speller.edit((selection) => slide(selection, nearestCell(point)))
    hasDragged ||= speller.selection.peek() !== before
  }

  /** A drag may finish a word that taps began. If only the drag is a word, those taps were strays. */
  function dropStrayTaps(): void {
    const whole = speller.selection.peek()
    if (earlier <= 0 || isMeant(speller.verdict.peek())) return
    const dragged = { path: whole.path.slice(earlier) }
    if (isMeant(speller.judge(dragged))) speller.edit(() => dragged)
  }

  function endDrag(): void {
    dropStrayTaps()
    const { status, isUnfinished } = speller.verdict.peek()
    if (isUnfinished) return
    if (status === 'short') speller.clear()
    else speller.submitOr(endDrag)
  }

  function end(): void {
    if (hasDragged) return endDrag()
    if (!isRepeat) return
    const { status } = speller.verdict.peek()
    if (status === 'valid' || status === 'attempt') speller.submit()
    else speller.edit(({ path }, board) => erase(board, { path }))
  }

  return {
    down(point) {
      at = point
      begin(nearestCell(point))
    },
    move(to) {
      if (!at) return
      const from = at
      const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE)
      for (let step = 1; step <= steps; step++) {
        const share = step / steps
        pass({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })
      }
      at = to
    },
    up() {
      if (at) end()
      at = undefined
    },
    tap(cell) {
      begin(cell)
      end()
    },
  }
}
