import { clamp } from '@lexicade/engine-core/numbers'
import * as v from 'valibot'
import type { LevelElement } from './elements.ts'
import type { Piece } from './pieces.ts'
import { poseAt } from './rotation.ts'
import { BUILD_TOP, GRID_STEP, STAGE } from './stage.ts'

export const MAX_STROKE_POINTS = 12
export const LONGEST_STROKE = 12
const STROKE_KINDS = ['platform', 'ice', 'spring'] as const
/** The greatest `across` and `up` of a stroke's point. */
export const STROKE_GRID = { across: STAGE.width / GRID_STEP, up: BUILD_TOP / GRID_STEP }
const THICKNESS = 0.24
const SPRING_POWER = 10

const LENGTH_MESSAGE = `A stroke’s length must be from 1 to ${LONGEST_STROKE}.`

/** What a level lets the player draw. */
export const penSchema = v.object({
  length: v.pipe(
    v.number(LENGTH_MESSAGE),
    v.minValue(1, LENGTH_MESSAGE),
    v.maxValue(LONGEST_STROKE, LENGTH_MESSAGE),
  ),
  kind: v.picklist(STROKE_KINDS, 'A stroke is a platform, ice or a spring.'),
})

const steps = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most))

/** Its corners, in grid steps across and up from the stage's bottom left. */
export const strokeSchema = v.pipe(
  v.array(v.tuple([steps(STROKE_GRID.across), steps(STROKE_GRID.up)])),
  v.maxLength(MAX_STROKE_POINTS, `A stroke can have at most ${MAX_STROKE_POINTS} points.`),
)

export type Pen = v.InferOutput<typeof penSchema>
export type Stroke = v.InferOutput<typeof strokeSchema>
export type GridPoint = Stroke[number]

export function fromGrid([across, up]: GridPoint): { x: number; y: number } {
  return { x: STAGE.left + across * GRID_STEP, y: STAGE.bottom + up * GRID_STEP }
}

/** The nearest point at which a stroke may be drawn. */
export function toGrid({ x, y }: { x: number; y: number }): GridPoint {
  const snap = (length: number, most: number): number =>
    clamp(Math.round(length / GRID_STEP), 0, most)
  return [snap(x - STAGE.left, STROKE_GRID.across), snap(y - STAGE.bottom, STROKE_GRID.up)]
}

function segmentsOf(stroke: Stroke): (Piece['pose'] & { length: number })[] {
  const points = stroke.map(fromGrid)
  return points.slice(1).flatMap((to, at) => {
    const from = points[at] ?? to
    const [runX, runY] = [to.x - from.x, to.y - from.y]
    const length = Math.sqrt(runX * runX + runY * runY)
    const middle = { x: from.x + runX / 2, y: from.y + runY / 2 }
    return length > 0 ? [{ ...middle, cos: runX / length, sin: runY / length, length }] : []
  })
}

/** Rounded, so that a stroke of exactly the allowed length is never refused. */
export function lengthOf(stroke: Stroke): number {
  return Math.round(100 * segmentsOf(stroke).reduce((sum, { length }) => sum + length, 0)) / 100
}

/** One piece for each segment, like any other of the pen's kind. Their round ends join smoothly. */
export function strokePieces({ kind }: Pen, stroke: Stroke): Piece[] {
  return segmentsOf(stroke).map(({ length, ...pose }) => {
    const size = { width: length + THICKNESS, height: THICKNESS }
    const box = { x: pose.x, y: pose.y, angle: 0, ...size }
    const element: LevelElement =
      kind === 'spring' ? { kind, ...box, power: SPRING_POWER } : { kind, ...box }
    return { element, pose, blocks: [{ ...poseAt(0, 0), ...size, radius: THICKNESS / 2 }] }
  })
}
