import type { ElementOf, LevelElement } from './elements.ts'
import { poseAt, toStage, type Pose } from './rotation.ts'

/** A rounded rectangle, placed within its piece. At full radius it is a capsule or a disc. */
export interface Block extends Pose {
  width: number
  height: number
  radius: number
}

/** One rigid thing on the stage. What is drawn from its blocks is exactly what collides. */
export interface Piece {
  readonly element: LevelElement
  /** For a seesaw or spinner, this is the pin. */
  readonly pose: Readonly<Pose>
  readonly blocks: readonly Block[]
}

const CORNER_RADIUS = 0.05
const PLANK_THICKNESS = 0.2
const LIP_HEIGHT = 0.55
const BRIDGE_THICKNESS = 0.16
const BRIDGE_PLANK_SPAN = 0.85

function block(width: number, height: number, pose = poseAt(0, 0)): Block {
  return { ...pose, width, height, radius: CORNER_RADIUS }
}

function plank(width: number, height: number, pose?: Pose): Block {
  return { ...block(width, height, pose), radius: Math.min(width, height) / 2 }
}

function seesawPiece(element: ElementOf<'seesaw'>): Piece {
  const { x, y, angle, width, pivot, lips } = element
  const middle = (-pivot * width) / 2
  const lipAt = (side: number): Block => {
    const lipX = middle + (side * (width - PLANK_THICKNESS)) / 2
    return plank(PLANK_THICKNESS, LIP_HEIGHT, poseAt(lipX, (LIP_HEIGHT - PLANK_THICKNESS) / 2))
  }
  const pose = poseAt(x, y, angle)
  return {
    element,
    pose: { ...pose, ...toStage(pose, -middle, 0) },
    blocks: [plank(width, PLANK_THICKNESS, poseAt(middle, 0)), ...(lips ? [-1, 1].map(lipAt) : [])],
  }
}

function spinnerPiece(element: ElementOf<'spinner'>): Piece {
  const { x, y, angle, radius, arms } = element
  const blocks = Array.from({ length: arms }, (_, arm) => {
    const pose = poseAt(0, 0, (360 * arm) / arms)
    const middle = toStage(pose, (radius - PLANK_THICKNESS / 2) / 2, 0)
    return plank(radius + PLANK_THICKNESS / 2, PLANK_THICKNESS, { ...pose, ...middle })
  })
  return { element, pose: poseAt(x, y, angle), blocks }
}

/** A bridge's joints, on a parabola: equal planks are in equilibrium there, so it starts at rest. */
export function bridgeJoints(bridge: ElementOf<'bridge'>): { x: number; y: number }[] {
  const planks = 2 * Math.ceil(bridge.width / BRIDGE_PLANK_SPAN / 2)
  const pose = poseAt(bridge.x, bridge.y, bridge.angle)
  return Array.from({ length: planks + 1 }, (_, joint) => {
    const along = (2 * joint) / planks - 1
    const { x, y } = toStage(pose, (along * bridge.width) / 2, 0)
    return { x, y: y - bridge.sag * (1 - along * along) }
  })
}

function bridgePieces(element: ElementOf<'bridge'>): Piece[] {
  const joints = bridgeJoints(element)
  return joints.slice(1).map((to, at) => {
    const from = joints[at] ?? to
    const [runX, runY] = [to.x - from.x, to.y - from.y]
    const length = Math.sqrt(runX * runX + runY * runY)
    const turn = length > 0 ? { cos: runX / length, sin: runY / length } : { cos: 1, sin: 0 }
    return {
      element,
      pose: { x: from.x + runX / 2, y: from.y + runY / 2, ...turn },
      blocks: [plank(length + BRIDGE_THICKNESS, BRIDGE_THICKNESS)],
    }
  })
}

/** An element's rigid pieces as they stand at tick 0. A bridge has many. */
export function piecesOf(element: LevelElement): Piece[] {
  switch (element.kind) {
    case 'star':
    case 'zone':
    case 'water':
    case 'balloon':
      return []
    case 'bridge':
      return bridgePieces(element)
    case 'seesaw':
      return [seesawPiece(element)]
    case 'spinner':
      return [spinnerPiece(element)]
    case 'peg':
    case 'bumper':
    case 'ball': {
      const blocks = [plank(2 * element.radius, 2 * element.radius)]
      return [{ element, pose: poseAt(element.x, element.y), blocks }]
    }
    default: {
      const shape = element.kind === 'belt' ? plank : block
      const pose = poseAt(element.x, element.y, element.angle)
      return [{ element, pose, blocks: [shape(element.width, element.height)] }]
    }
  }
}
