import { signal } from '@preact/signals'
import type { Round } from '../../game.ts'
import { strideOf } from '../../rules/line-editing.ts'
import { extendStroke, wholeSteps } from '../../rules/stroke-editing.ts'
import { fromGrid, lengthOf, STROKE_GRID, toGrid, type GridPoint } from '../../sim/stroke.ts'
import type { Stroke } from '../../sim/stroke.ts'

const PEN_KEY = '/'
const ARROWS: Record<string, GridPoint> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}

/** Present while a stroke is placed corner by corner, with keys or taps, rather than dragged. */
export const cursor = signal<GridPoint | undefined>(undefined)

export const strokeOf = ({ state }: Round): Stroke => state.value.stroke ?? []

export function canDraw({ level, route, state }: Round): boolean {
  return level.pen !== undefined && route.kind !== 'replay' && state.value.status !== 'won'
}

export function stepsLeft({ level }: Round, stroke: Stroke): number {
  return wholeSteps((level.pen?.length ?? 0) - lengthOf(stroke))
}

/** A stroke changes the stage, so an attempt that has begun starts again. */
export function draw(round: Round, stroke: Stroke): void {
  if (round.state.peek().status !== 'ready') round.play({ type: 'retry' })
  round.play({ type: 'draw', stroke })
}

export function withCorner(round: Round, corner: GridPoint): Stroke {
  return extendStroke(strokeOf(round), corner, round.level.pen?.length ?? 0)
}

export function placeCorner(round: Round, corner: GridPoint): void {
  draw(round, withCorner(round, corner))
  cursor.value = strokeOf(round).at(-1)
}

export function togglePen(round: Round): void {
  const middle: GridPoint = [STROKE_GRID.across / 2, STROKE_GRID.up / 2]
  cursor.value = cursor.peek() ? undefined : (strokeOf(round).at(-1) ?? middle)
}

/** Returns whether a key, real or on the screen, was the pen's. Any letter puts the pen down, and is typed as usual. */
export function pressPenKey(round: Round, key: string, shiftKey = false): boolean {
  if (!canDraw(round)) return false
  const at = cursor.peek()
  const [across, up] = ARROWS[key] ?? []
  if (key === PEN_KEY || (at && key === 'Escape')) togglePen(round)
  else if (!at) return false
  else if (across !== undefined && up !== undefined) {
    const stride = strideOf(shiftKey)
    cursor.value = toGrid(fromGrid([at[0] + stride * across, at[1] + stride * up]))
  } else if (key === 'Backspace' || key === 'Delete') {
    draw(round, key === 'Delete' ? [] : strokeOf(round).slice(0, -1))
    cursor.value = strokeOf(round).at(-1) ?? at
  } else if (key === 'Space' || key === 'Enter') {
    placeCorner(round, at)
    if (key === 'Enter' && strokeOf(round).length > 1) togglePen(round)
  } else {
    if (key.length === 1) togglePen(round)
    return false
  }
  return true
}
