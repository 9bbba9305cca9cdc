import type { LevelElement } from './elements.ts'
import type { Capsule, Glyph } from './glyphs.ts'
import type { Block, Piece } from './pieces.ts'
import type { Hull, Surface } from './planar/hull.ts'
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

/** Below this scale a letter's strokes are too fine to see collide, and costly in a heap. */
export const MIN_DETAILED_SCALE = 0.6

/** One capsule that fills a letter's box, along its longer side. */
function enclose({ capsules, left, right }: Glyph): Capsule {
  const bottom = Math.min(
    ...capsules.map(({ fromY, toY, radius }) => Math.min(fromY, toY) - radius),
  )
  const top = Math.max(...capsules.map(({ fromY, toY, radius }) => Math.max(fromY, toY) + radius))
  const radius = 0.45 * Math.min(right - left, top - bottom)
  const [x, y] = [(left + right) / 2, (bottom + top) / 2]
  return right - left > top - bottom
    ? { fromX: left + radius, fromY: y, toX: right - radius, toY: y, radius }
    : { fromX: x, fromY: bottom + radius, toX: x, toY: top - radius, radius }
}

export function letterHulls(glyph: Glyph, scale = 1, { x, y } = { x: 0, y: 0 }): Hull[] {
  const capsules = scale < MIN_DETAILED_SCALE ? [enclose(glyph)] : glyph.capsules
  return capsules.map(({ fromX, fromY, toX, toY, radius }) => {
    const corners = [
      { x: x + fromX * scale, y: y + fromY * scale },
      { x: x + toX * scale, y: y + toY * scale },
    ]
    return { corners, radius: radius * scale, surface: LETTER_SURFACE }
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
  const corners = coreOf(block).map((corner) => {
    const { x, y } = toStage(block, ...corner)
    return toStage(frame, x, y)
  })
  return { corners, radius: block.radius, surface }
}

/** For pieces that never move, in a body at the stage's origin. `index` is their element's in the level. */
export function fixedHulls(pieces: readonly Piece[], index = -1): Hull[] {
  return pieces.flatMap(({ element, blocks, pose }) =>
    blocks.map((block) => blockHull(block, surfaceOf(element, index), pose)),
  )
}
