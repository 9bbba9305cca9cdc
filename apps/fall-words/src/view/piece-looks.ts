import type { Part } from '@lexicade/engine-core/modelling'
import { Color } from 'three'
import type { ElementOf, LevelElement } from '../sim/elements.ts'
import { bridgeJoints, type Piece } from '../sim/pieces.ts'
import { poseAt, toStage } from '../sim/rotation.ts'
import { THICKNESS } from './depths.ts'
import { PALETTE } from './palette.ts'
import { mark, solid, spaced } from './piece-shapes.ts'

export const CHEVRON_GAP = 0.5
/** Fixed things sit a hair apart in depth, so that overlapping faces never flicker. */
const SET_BACK = -0.01
const HEAVY_DENSITY = 5
/** A small peg must be dark to be noticed. A large one is just a round platform. */
const LARGEST_DARK_PEG = 0.25

/** Heavier things are darker. */
function byWeight(light: string, heavy: string, density: number): string {
  return new Color(light)
    .lerp(new Color(heavy), Math.min(1, (density / HEAVY_DENSITY) ** 1.5))
    .getStyle()
}

function pin(place: { x?: number; y?: number } = {}): Part[] {
  return [
    mark(PALETTE.ink, { ...place, width: 0.26 }),
    mark(PALETTE.white, { ...place, width: 0.11 }, 2),
  ]
}

/** Slanted strokes along a box's longer side: all one way for glints, or to and fro for a coil. */
function hatching(
  { width, height }: { width: number; height: number },
  color: string,
  style: 'glints' | 'coil',
): Part[] {
  const [long, short] = [Math.max(width, height), Math.min(width, height, 0.4)]
  const gap = style === 'coil' ? short * 0.45 : 0.55
  return spaced(long - short, gap).map((along, at) => {
    const turn =
      (style === 'coil' && at % 2 === 1 ? -0.8 : 0.8) + (width < height ? Math.PI / 2 : 0)
    return mark(color, {
      [width < height ? 'y' : 'x']: along,
      width: short * 0.8,
      height: 0.05,
      turn,
    })
  })
}

function dominoFace({ width, height, density }: ElementOf<'domino'>): Part[] {
  const color = density > HEAVY_DENSITY / 2 ? PALETTE.white : PALETTE.darkWood
  const [long, short] = [Math.max(width, height), Math.min(width, height)]
  const [axis, turn] = width > height ? ['x', Math.PI / 2] : ['y', 0]
  const pips = [-0.34, -0.17, 0.25].map((share) =>
    mark(color, { [axis]: share * long, width: Math.min(0.2, short * 0.34, long * 0.12) }),
  )
  return [mark(color, { width: short * 0.6, height: 0.04, turn }), ...pips]
}

/** Spots, so that a ball is seen to roll. */
function ballSpots({ radius }: ElementOf<'ball'>): Part[] {
  return [0, 120, 240].map((degrees) =>
    mark(PALETTE.white, {
      ...toStage(poseAt(0, 0, degrees), 0, radius * 0.48),
      width: radius * 0.4,
    }),
  )
}

export function colourOf(element: LevelElement): string {
  switch (element.kind) {
    case 'ice':
      return PALETTE.ice
    case 'peg':
      return element.radius > LARGEST_DARK_PEG ? PALETTE.green : PALETTE.darkGreen
    case 'bumper':
    case 'spring':
      return PALETTE.pink
    case 'domino':
      return byWeight(PALETTE.lightWood, PALETTE.darkWood, element.density)
    case 'ball':
      return byWeight(PALETTE.orange, PALETTE.darkWood, element.density)
    case 'bridge':
      return element.holds ? PALETTE.lightWood : PALETTE.wood
    case 'seesaw':
      return PALETTE.orange
    case 'belt':
      return PALETTE.slate
    case 'slider':
    case 'spinner':
      return PALETTE.lilac
    default:
      return PALETTE.green
  }
}

/** Every kind has markings as well as a colour of its own. */
function markingsOf(element: LevelElement): Part[] {
  switch (element.kind) {
    case 'ice':
      return hatching(element, PALETTE.white, 'glints')
    case 'spring':
      return hatching(element, PALETTE.white, 'coil')
    case 'bumper':
      return [1.4, 1.05, 0.45].map((share, ring) =>
        mark(
          ring === 1 ? PALETTE.pink : PALETTE.white,
          { width: element.radius * share },
          ring + 1,
        ),
      )
    case 'ball':
      return ballSpots(element)
    case 'domino':
      return dominoFace(element)
    case 'bridge':
      return element.holds
        ? [-0.9, 0.9].map((turn) =>
            mark(PALETTE.darkWood, { x: turn * 0.04, width: 0.14, height: 0.035, turn }),
          )
        : [mark(PALETTE.darkWood, { width: 0.07 })]
    case 'seesaw':
      return element.spring > 0 ? [...pin(), mark(PALETTE.pink, { width: 0.44, z: 0.01 })] : pin()
    case 'spinner':
      return pin()
    case 'slider':
      return [-0.2, 0, 0.2].map((along) =>
        mark(PALETTE.white, { [element.width < element.height ? 'y' : 'x']: along, width: 0.08 }),
      )
    default:
      return []
  }
}

/** A piece about its own origin. */
export function pieceParts({ element, blocks }: Piece): Part[] {
  const z = element.kind === 'platform' ? 0 : SET_BACK
  return [...blocks.map((block) => solid(block, colourOf(element), z)), ...markingsOf(element)]
}

/** Arrows along a belt, which the view slides by up to one gap. */
export function chevronParts({ width, height, speed }: ElementOf<'belt'>): Part[] {
  const size = Math.min(height, 0.4) * 0.42
  return spaced(width - height - CHEVRON_GAP / 2, CHEVRON_GAP).flatMap((x) =>
    [-1, 1].map((side) =>
      mark(PALETTE.white, {
        x,
        y: side * size * 0.27,
        width: size,
        height: 0.05,
        turn: -side * Math.sign(speed) * 0.8,
      }),
    ),
  )
}

/** What stands still beside a moving element, placed on the stage: a track, or a bridge's posts. */
export function fixtureParts(element: LevelElement): Part[] {
  if (element.kind === 'bridge') {
    const joints = bridgeJoints(element)
    return joints.filter((_, at) => at === 0 || at === joints.length - 1).flatMap((end) => pin(end))
  }
  if (element.kind !== 'slider') return []
  const { x, y, travelX, travelY } = element
  const track = {
    x: x + travelX / 2,
    y: y + travelY / 2,
    z: -THICKNESS,
    turn: Math.atan2(travelY, travelX),
  }
  return [
    mark(PALETTE.track, { ...track, width: Math.hypot(travelX, travelY) + 0.1, height: 0.08 }),
  ]
}
