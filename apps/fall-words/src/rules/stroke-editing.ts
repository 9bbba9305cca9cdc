import { clamp } from '@lexicade/engine-core/numbers'
import { GRID_STEP } from '../sim/stage.ts'
import { fromGrid, lengthOf, MAX_STROKE_POINTS, toGrid } from '../sim/stroke.ts'
import type { GridPoint, Stroke } from '../sim/stroke.ts'

type Point = { x: number; y: number }

/** A hand's wobble up to this size is ironed out, so that a line meant to be straight is. */
const WOBBLE = 0.15
const SHORTENINGS = 60

/** The grid steps that fit in a length. The margin keeps rounding from losing one. */
export const wholeSteps = (length: number): number => Math.floor(length / GRID_STEP + 1e-9)

/** Adds a corner at `to`, or as far toward it as `longest` allows. */
export function extendStroke(stroke: Stroke, to: GridPoint, longest: number): Stroke {
  const last = stroke.at(-1)
  if (!last) return [to]
  if (stroke.length >= MAX_STROKE_POINTS) return stroke
  const [from, end] = [fromGrid(last), fromGrid(to)]
  for (let left = SHORTENINGS; left > 0; left--) {
    const share = left / SHORTENINGS
    const corner = toGrid({
      x: from.x + share * (end.x - from.x),
      y: from.y + share * (end.y - from.y),
    })
    if (String(corner) === String(last)) break
    if (lengthOf([...stroke, corner]) <= longest) return [...stroke, corner]
  }
  return stroke
}

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [runX, runY, x, y] = [to.x - from.x, to.y - from.y, point.x - from.x, point.y - from.y]
  const along = clamp((x * runX + y * runY) / (runX * runX + runY * runY) || 0, 0, 1)
  return Math.hypot(x - along * runX, y - along * runY)
}

/** Ramer, Douglas and Peucker's method. */
function simplify(points: readonly Point[], tolerance: number): Point[] {
  const [from, to] = [points[0], points.at(-1)]
  if (!from || !to || points.length < 3) return [...points]
  const distances = points.map((point) => distanceToSegment(point, from, to))
  const furthest = distances.indexOf(Math.max(...distances))
  if ((distances[furthest] ?? 0) <= tolerance) return [from, to]
  const head = simplify(points.slice(0, furthest + 1), tolerance)
  return [...head.slice(0, -1), ...simplify(points.slice(furthest), tolerance)]
}

/** The stroke that a pointer's path makes. It ends where its length runs out. */
export function traceStroke(path: readonly Point[], longest: number): Stroke {
  let stroke: Stroke = []
  for (const corner of simplify(path, WOBBLE).map(toGrid)) {
    stroke = extendStroke(stroke, corner, longest)
    if (String(stroke.at(-1)) !== String(corner)) break
  }
  return stroke
}
