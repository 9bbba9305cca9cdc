import type { LevelElement } from './elements.ts'
import type { Glyph } from './glyphs.ts'
import type { Block } from './pieces.ts'
import { Hull, type Surface } from './planar/hull.ts'
import { poseAt, toStage, type Pose } from './rotation.ts'

const FRICTION = 0.5
const ICE_FRICTION = 0.02
const LETTER_SURFACE: Surface = { friction: FRICTION, kick: 0, beltSpeed: 0, element: -1 }

export function surfaceOf(element: LevelElement, index: number): Surface {
  const kick = 'power' in element ? element.power : 0
  return {
    friction: element.kind === 'ice' || kick > 0 ? ICE_FRICTION : FRICTION,
    kick,
    beltSpeed: element.kind === 'belt' ? element.speed : 0,
    element: index,
  }
}

export function letterHulls({ capsules }: Glyph): Hull[] {
  return capsules.map(({ fromX, fromY, toX, toY, radius }) => {
    const ends = [
      { x: fromX, y: fromY },
      { x: toX, y: toY },
    ]
    return new Hull(ends, radius, LETTER_SURFACE)
  })
}

/** The corners of a block without its rounding: four, or two for a plank, or one for a disc. */
function coreOf({ width, height, radius }: Block): [number, number][] {
  const x = width / 2 - radius
  const y = height / 2 - radius
  if (x <= 0 && y <= 0) return [[0, 0]]
  if (x <= 0 || y <= 0)
    return [
      [-x, -y],
      [x, y],
    ]
  return [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ]
}

/** `frame` is where the block's piece lies within its body. */
export function blockHull(block: Block, surface: Surface, frame: Pose = poseAt(0, 0)): Hull {
  const points = coreOf(block).map((corner) => {
    const { x, y } = toStage(block, ...corner)
    return toStage(frame, x, y)
  })
  return new Hull(points, block.radius, surface)
}
