import { mirrored, type Part } from '@lexicade/engine-core/modelling'
import type { ElementOf, LevelElement } from '../sim/elements.ts'
import { bridgeJoints, type Piece } from '../sim/pieces.ts'
import { THICKNESS } from './depths.ts'
import { colourOf } from './element-colour.ts'
import { markingsOf, pin } from './markings.ts'
import { PALETTE } from './palette.ts'
import { face, mark, solid, spaced } from './piece-shapes.ts'

export const CHEVRON_GAP = 0.5
/** Other pieces sit just behind platforms, so that overlapping faces do not z-fight. */
const SET_BACK = -0.01

const depthOf = ({ kind }: LevelElement): number => (kind === 'platform' ? 0 : SET_BACK)

/** A piece's model, in its own coordinates. */
export function pieceParts({ element, blocks }: Piece): Part[] {
  const z = depthOf(element)
  return [...blocks.map((block) => solid(block, colourOf(element), z)), ...markingsOf(element)]
}

/** The same with a fraction of the triangles: no thickness, and no markings. */
export function flatParts({ element, blocks }: Piece): Part[] {
  return blocks.map((block) => face(block, colourOf(element), depthOf(element)))
}

/** Arrows along a belt. Sliding them by up to one gap makes the belt seem to run. */
export function chevronParts({ width, height, speed }: ElementOf<'belt'>): Part[] {
  const size = Math.min(height, 0.4) * 0.42
  return spaced(width - height - CHEVRON_GAP / 2, CHEVRON_GAP).flatMap((x) =>
    mirrored((side) => {
      const angle = -side * Math.sign(speed) * 0.8
      return mark(PALETTE.white, { x, y: side * size * 0.27, width: size, height: 0.05, angle })
    }),
  )
}

/** The fixed part of a moving element, in stage coordinates: a track, or a bridge's posts. */
export function fixtureParts(element: LevelElement): Part[] {
  if (element.kind === 'bridge') {
    const joints = bridgeJoints(element)
    return [...pin(joints[0]), ...pin(joints.at(-1))]
  }
  if (element.kind !== 'slider') return []
  const { x, y, travelX, travelY } = element
  const middle = { x: x + travelX / 2, y: y + travelY / 2, z: -THICKNESS }
  const size = { width: Math.hypot(travelX, travelY) + 0.1, height: 0.08 }
  return [mark(PALETTE.track, { ...middle, ...size, angle: Math.atan2(travelY, travelX) })]
}
