import { createBridge, type Bridge } from './bridge.ts'
import type { ElementOf, LevelElement } from './elements.ts'
import { blockHull, fixedHulls, surfaceOf } from './hulls.ts'
import type { Part } from './letter.ts'
import { slide, spin, type Mover } from './movers.ts'
import { piecesOf, type Piece } from './pieces.ts'
import { PlanarBody, type BodyOptions } from './planar/planar-body.ts'
import { PlanarWorld } from './planar/planar-world.ts'
import { wholeShapeOf } from './planar/touching.ts'
import { poseAt } from './rotation.ts'
import { seesawTorque, seesawInertia } from './seesaw.ts'
import { strokePieces, type Pen, type Stroke } from './stroke.ts'

/** A level's elements, built in a physics world. */
export interface Scene {
  world: PlanarWorld
  pieces: Piece[]
  /** The pieces that press switches. Those with a mass also feel zones and water. */
  parts: Part[]
  movers: Mover[]
  /** Forces to apply before each step. */
  forces: (() => void)[]
  /** Each plank's bridge. */
  bridges: Map<PlanarBody, Bridge>
}

/** Bridge planks pass through each other and the scenery that they hang from. */
const SCENERY_AND_PLANKS = 1
const PLANK: Partial<BodyOptions> = {
  mass: 0.25,
  inertia: 0.03,
  drag: 5,
  spinDrag: 6,
  ignores: SCENERY_AND_PLANKS,
}
const MIN_DYNAMIC_MASS = 0.03

function dynamic(area: number, density: number, gyrationSquared: number): Partial<BodyOptions> {
  const mass = Math.max(MIN_DYNAMIC_MASS, area * density)
  return { mass, inertia: mass * gyrationSquared, spinDrag: 0.5 }
}

function dynamicBox({ width, height, density }: ElementOf<'domino'>): Partial<BodyOptions> {
  return dynamic(width * height, density, (width * width + height * height) / 12)
}

function dynamicDisc({ radius, density }: ElementOf<'ball'>): Partial<BodyOptions> {
  return dynamic(Math.PI * radius * radius, density, (radius * radius) / 2)
}

/** How an element's pieces move, or nothing if they are fixed. */
function motionOf(element: LevelElement): Partial<BodyOptions> | undefined {
  switch (element.kind) {
    case 'domino':
      return dynamicBox(element)
    case 'ball':
      return dynamicDisc(element)
    case 'bridge':
      return PLANK
    case 'seesaw':
      return { inertia: seesawInertia(element), spinDrag: element.spring > 0 ? 5 : 1 }
    case 'slider':
    case 'spinner':
      return { driven: true }
    default:
      return undefined
  }
}

/** Everything fixed but the gates is one body, which keeps the world small however busy the level is. */
function buildScenery(elements: readonly LevelElement[]): PlanarBody {
  const hulls = elements.flatMap((element, index) =>
    motionOf(element) || element.kind === 'gate' ? [] : fixedHulls(piecesOf(element), index),
  )
  return new PlanarBody({ pose: poseAt(0, 0), hulls, ignores: SCENERY_AND_PLANKS })
}

/** A domino is two halves, so that it floats flat and tips at the edge of a zone. */
function partsOf(element: LevelElement, body: PlanarBody): Part[] {
  const whole = { ...wholeShapeOf(body), mass: body.mass, offset: { x: 0, y: 0 } }
  if (element.kind === 'seesaw') return [whole]
  if (element.kind === 'ball') return [{ ...whole, density: element.density }]
  if (element.kind !== 'domino') return []
  const { width, height, density } = element
  return [-1 / 3, 1 / 3].map((share) => {
    const offset = width > height ? { x: share * width, y: 0 } : { x: 0, y: share * height }
    return { ...whole, mass: body.mass / 2, density, offset }
  })
}

/** It is older than every other body, as only the older of a pair can be a spring. */
export function addStroke({ world }: Scene, pen: Pen, stroke: Stroke): void {
  const hulls = fixedHulls(strokePieces(pen, stroke))
  if (hulls.length > 0) world.add(new PlanarBody({ pose: poseAt(0, 0), hulls }), -1)
}

export function buildScene(elements: readonly LevelElement[]): Scene {
  const world = new PlanarWorld()
  const scenery = world.add(buildScenery(elements))
  const scene: Scene = { world, pieces: [], parts: [], movers: [], forces: [], bridges: new Map() }

  elements.forEach((element, index) => {
    const motion = motionOf(element)
    const bodies: PlanarBody[] = []
    for (const piece of piecesOf(element)) {
      if (!motion) {
        scene.pieces.push(piece)
        continue
      }
      const hulls = piece.blocks.map((block) => blockHull(block, surfaceOf(element, index)))
      const body = world.add(new PlanarBody({ ...motion, pose: piece.pose, hulls }))
      bodies.push(body)
      scene.parts.push(...partsOf(element, body))
      scene.pieces.push({ ...piece, pose: body.pose })
      if (element.kind === 'slider') scene.movers.push(slide(body, element))
      if (element.kind === 'spinner') scene.movers.push(spin(body, element))
      if (element.kind === 'seesaw') scene.forces.push(seesawTorque(body, element))
    }
    if (element.kind !== 'bridge') return
    const parts = { bridge: element, element: index, anchor: scenery, planks: bodies }
    const bridge = createBridge(world, parts)
    for (const plank of bodies) scene.bridges.set(plank, bridge)
  })
  return scene
}
