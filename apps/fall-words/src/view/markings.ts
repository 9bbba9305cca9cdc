import { mirrored, type Part } from '@lexicade/engine-core/modelling'
import type { ElementOf, LevelElement } from '../sim/elements.ts'
import { poseAt, toStage } from '../sim/rotation.ts'
import { HEAVY_DENSITY, LARGEST_DARK_PEG } from './element-colour.ts'
import { PALETTE } from './palette.ts'
import { dashes, mark, spaced, type Dash } from './piece-shapes.ts'

const HEM = 0.13
const STITCH_GAP = 0.24

export function pin(position: { x?: number; y?: number } = {}): Part[] {
  return [
    mark(PALETTE.ink, { ...position, width: 0.26 }),
    mark(PALETTE.white, { ...position, width: 0.11 }, 2),
  ]
}

/** Slanted strokes along a box's longer side: parallel for glints, or zigzag for a coil. */
function hatching(
  { width, height }: { width: number; height: number },
  color: string,
  style: 'glints' | 'coil',
): Part[] {
  const [long, short] = [Math.max(width, height), Math.min(width, height, 0.4)]
  const gap = style === 'coil' ? short * 0.45 : 0.55
  const [axis, axisAngle] = width < height ? ['y', Math.PI / 2] : ['x', 0]
  return spaced(long - short, gap).map((along, index) => {
    const angle = (style === 'coil' && index % 2 === 1 ? -0.8 : 0.8) + axisAngle
    return mark(color, { [axis]: along, width: short * 0.8, height: 0.05, angle })
  })
}

/** A platform is felt, with a running stitch: down the middle of a bar, or round a slab. */
function stitching({ width, height }: ElementOf<'platform'>): Part {
  const seams = (length: number, across: number): [along: number, aside: number][] => {
    const edge = across / 2 - HEM
    if (across < 4 * HEM)
      return length < across ? [] : spaced(length - 0.1, STITCH_GAP).map((along) => [along, 0])
    return length < 4 * HEM
      ? []
      : spaced(length - 2 * HEM, STITCH_GAP).flatMap((along) => [
          [along, edge],
          [along, -edge],
        ])
  }
  return dashes(PALETTE.stitch, [
    ...seams(width, height).map(([x, y]): Dash => [x, y, 0.14, 0.04]),
    ...seams(height, width).map(([y, x]): Dash => [x, y, 0.04, 0.14]),
  ])
}

/** A large peg is a coat button, and a small one the head of a pin. */
function buttonFace(peg: ElementOf<'peg'>): Part[] {
  const { radius } = peg
  if (radius <= LARGEST_DARK_PEG) return [mark(PALETTE.stitch, { width: radius * 0.7 })]
  const holes = [45, 135, 225, 315].map((degrees) => {
    const position = toStage(poseAt(0, 0, degrees), 0, radius * 0.3)
    return mark(PALETTE.darkGreen, { ...position, width: radius * 0.22 }, 3)
  })
  return [
    mark(PALETTE.stitch, { width: radius * 1.5 }),
    mark(PALETTE.green, { width: radius * 1.38 }, 2),
    ...holes,
  ]
}

/** A gate is a row of bars. */
function gateBars({ width, height }: ElementOf<'gate'>): Part {
  const bars = spaced(Math.max(width, height) - 0.1, 0.2).map((along): Dash =>
    width < height ? [0, along, width - 0.09, 0.08] : [along, 0, 0.08, height - 0.09],
  )
  return dashes(PALETTE.white, bars)
}

/** A seesaw is a ruler. */
function rulerMarks({ width, pivot }: ElementOf<'seesaw'>): Part {
  const ticks = spaced(width - 0.2, 0.2).map((x, index): Dash => {
    const height = index % 2 === 0 ? 0.1 : 0.05
    return [x - (pivot * width) / 2, 0.07 - height / 2, 0.025, height]
  })
  return dashes(PALETTE.darkWood, ticks)
}

/** A spot at the tip of each arm, as on a pinwheel. */
function spinnerSpots({ radius, arms }: ElementOf<'spinner'>): Part[] {
  return Array.from({ length: arms }, (_, arm) => {
    const tip = toStage(poseAt(0, 0, (360 * arm) / arms), radius - 0.12, 0)
    return mark(PALETTE.white, { ...tip, width: 0.1 })
  })
}

function dominoFace({ width, height, density }: ElementOf<'domino'>): Part[] {
  const color = density > HEAVY_DENSITY / 2 ? PALETTE.white : PALETTE.darkWood
  const [long, short] = [Math.max(width, height), Math.min(width, height)]
  const [axis, angle] = width > height ? ['x', Math.PI / 2] : ['y', 0]
  const pips = [-0.34, -0.17, 0.25].map((fraction) =>
    mark(color, { [axis]: fraction * long, width: Math.min(0.2, short * 0.34, long * 0.12) }),
  )
  return [mark(color, { width: short * 0.6, height: 0.04, angle }), ...pips]
}

/** Spots, so that a ball is seen to roll. */
function ballSpots({ radius }: ElementOf<'ball'>): Part[] {
  return [0, 120, 240].map((degrees) => {
    const position = toStage(poseAt(0, 0, degrees), 0, radius * 0.48)
    return mark(PALETTE.white, { ...position, width: radius * 0.4 })
  })
}

/** Markings tell the kinds apart without relying on colour. */
export function markingsOf(element: LevelElement): Part[] {
  switch (element.kind) {
    case 'platform':
      return [stitching(element)]
    case 'peg':
      return buttonFace(element)
    case 'belt':
      return mirrored((side) => pin({ x: (side * (element.width - element.height)) / 2 }))
    case 'switch':
      return [
        mark(PALETTE.white, {
          width: Math.max(0.06, element.width - 0.2),
          height: Math.max(0.06, element.height - 0.2),
        }),
      ]
    case 'gate':
      return [gateBars(element)]
    case 'ice':
      return hatching(element, PALETTE.white, 'glints')
    case 'spring':
      return hatching(element, PALETTE.white, 'coil')
    case 'bumper':
      return [
        mark(PALETTE.white, { width: element.radius * 1.4 }),
        mark(PALETTE.pink, { width: element.radius * 1.05 }, 2),
        mark(PALETTE.white, { width: element.radius * 0.45 }, 3),
      ]
    case 'ball':
      return ballSpots(element)
    case 'domino':
      return dominoFace(element)
    case 'bridge':
      return element.holds
        ? [-0.9, 0.9].map((angle) =>
            mark(PALETTE.darkWood, { x: angle * 0.04, width: 0.14, height: 0.035, angle }),
          )
        : [mark(PALETTE.darkWood, { width: 0.07 })]
    case 'seesaw':
      return [
        rulerMarks(element),
        ...pin(),
        ...(element.spring > 0 ? [mark(PALETTE.pink, { width: 0.44, z: 0.015 })] : []),
      ]
    case 'spinner':
      return [...pin(), ...spinnerSpots(element)]
    case 'slider':
      return [-0.2, 0, 0.2].map((along) =>
        mark(PALETTE.white, { [element.width < element.height ? 'y' : 'x']: along, width: 0.08 }),
      )
    default:
      return []
  }
}
