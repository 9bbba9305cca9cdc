import type { Mesh } from 'three'
import type { Simulation } from '../sim/simulation.ts'
import { THICKNESS } from './depths.ts'
import { PALETTE } from './palette.ts'
import { distance, type Point } from './points.ts'
import { createSketch, penOf } from './sketch.ts'

const STROKE_LENGTH = 0.13
const MAX_STROKES = 1600
const DRYING_SECONDS = 0.55
const WET_WIDTH = 0.2
const DRY_WIDTH = 0.04

interface Stroke {
  from: Point
  to: Point
  /** Its place in its letter's trail. Every other stroke dries to nothing, which leaves dashes. */
  order: number
  drawnAt: number
}

/** Each letter's path, in ink. It stays through a retry, to aim by, until the next letter falls. */
export interface InkTrails {
  mesh: Mesh
  /** Call it after every tick, so that a slow frame does not cut corners. */
  follow(simulation: Simulation): void
  wipe(): void
  /** Returns whether any ink is still wet. */
  draw(seconds: number, isMotionReduced: boolean): boolean
}

export function createInkTrails(): InkTrails {
  const sketch = createSketch(2 * MAX_STROKES, -THICKNESS)
  const pen = penOf(PALETTE.wetInk, 0.3)
  const lastStrokes = new WeakMap<object, Pick<Stroke, 'to' | 'order'>>()
  let strokes: Stroke[] = []
  let followed: Simulation | undefined
  let clock = 0
  let isWet = false

  function wipe(): void {
    strokes = []
    sketch.clear()
  }

  function follow(simulation: Simulation): void {
    for (const letter of simulation.letters) {
      if (followed !== simulation) wipe()
      followed = simulation
      const to = { x: letter.pose.x, y: letter.pose.y }
      const last = lastStrokes.get(letter)
      if (!last) lastStrokes.set(letter, { to, order: 0 })
      else if (distance(last.to, to) > STROKE_LENGTH) {
        const stroke = { from: last.to, to, order: last.order + 1, drawnAt: clock }
        lastStrokes.set(letter, stroke)
        strokes.push(stroke)
        isWet = true
      }
    }
  }

  function draw(seconds: number, isMotionReduced: boolean): boolean {
    clock += seconds
    if (!isWet) return false
    isWet = false
    strokes = strokes.slice(-MAX_STROKES)
    sketch.clear()
    for (const { from, to, order, drawnAt } of strokes) {
      const wetness = isMotionReduced ? 0 : Math.max(0, 1 - (clock - drawnAt) / DRYING_SECONDS)
      const width = Math.max(WET_WIDTH * wetness, (order % 2) * DRY_WIDTH)
      if (width > 0) sketch.line(pen, from, to, width)
      isWet ||= wetness > 0
    }
    return isWet
  }

  return { mesh: sketch.mesh, follow, wipe, draw }
}
