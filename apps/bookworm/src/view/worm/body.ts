import { mirrored, type Part } from '@lexicade/engine-core/modelling'
import { Group, SphereGeometry, Vector3, type Material, type Mesh, type Vector3Tuple } from 'three'
import { modelOf, remodel } from '../figure.ts'
import { ball, cylinder } from '../shapes.ts'
import type { Pose } from './animator.ts'
import { BELLY, DARK_SKIN, SKIN } from './colours.ts'

interface Segment {
  radius: number
  upright: Vector3Tuple
  fainted: Vector3Tuple
}

/** From the tail up. In a faint, the head is on the page and the tail in the air. */
const TAIL: readonly Segment[] = [
  { radius: 0.25, upright: [-1.62, 0.76, -0.2], fainted: [0.42, 3.2, 0] },
  { radius: 0.37, upright: [-1.34, 0.42, -0.1], fainted: [0.88, 2.92, 0] },
  { radius: 0.5, upright: [-0.84, 0.48, 0], fainted: [1.16, 2.3, 0] },
  { radius: 0.64, upright: [-0.12, 0.6, 0.1], fainted: [1.14, 1.5, 0] },
]
/** On a tall screen, the worm's trunk gains up to this many segments. */
export const MAX_EXTRA_SEGMENTS = 3
export const SEGMENT_RISE = 0.74
const TRUNK_RADIUS = 0.65
const TRUNK_BASE = 1.2
const NECK_TO_HEAD = 1.36
const SWAY_HEIGHT = 3.3
const BOW_TIE = '#d9352b'
const UP = new Vector3(0, 1, 0)

function trunkSegment(level: number): Segment {
  return {
    radius: TRUNK_RADIUS,
    upright: [0.08 + Math.cos(level * 0.95) * 0.28, TRUNK_BASE + level * SEGMENT_RISE, 0.12],
    fainted: [0.95 - Math.min(level, 1) * 0.4, 0.66, 0.1 + level * 0.05],
  }
}

function headAbove({ upright: [x, y] }: Segment): Segment {
  return { radius: 1.1, upright: [x * 0.5, y + NECK_TO_HEAD, 0.2], fainted: [-0.25, 1.15, 0.55] }
}

function trunkParts(colour: string): Part[] {
  // The belly is a cap of a slightly larger sphere, as intersecting spheres leave a ragged edge.
  const patch = new SphereGeometry(TRUNK_RADIUS * 1.02, 18, 4, 0, Math.PI * 2, 0, 0.72)
  return [ball(colour, TRUNK_RADIUS), { geometry: patch, color: BELLY, rotation: [1.5, 0, 0] }]
}

export const bowTie = (bow = BOW_TIE, knot = '#a82018'): Part[] => [
  ...mirrored((side) => ball(bow, [0.27, 0.2, 0.1], [side * 0.27, 0.1, 0.7], [0, 0, side * 0.15])),
  ball(knot, 0.12, [0, 0.1, 0.77]),
]

const skinOf = (order: number): string => (order % 2 ? DARK_SKIN : SKIN)

/** Positions a segment. The higher it is, the more it bobs, hops and leans. */
function moveTo(target: Vector3, { upright, fainted }: Segment, order: number, pose: Pose): void {
  const { time, gazeX, hop, panic, faint } = pose
  const height = Math.min(1, upright[1] / SWAY_HEIGHT)
  const bob = Math.sin(time * 2.6 + order * 0.7) * (order < 2 ? 0.09 : 0.07 * height)
  const lean = (gazeX * 0.16 + pose.mouth * 0.1 - panic * 0.4) * height ** 2
  const tremble = Math.sin(time * 42) * 0.025 * panic
  target.set(upright[0] + lean + tremble, upright[1] + bob + hop * (0.3 + height * 0.7), upright[2])
  target.lerp({ x: fainted[0], y: fainted[1], z: fainted[2] }, faint)
}

export interface Body {
  root: Group
  wear(collar: readonly Part[]): void
  setExtraSegments(extraSegments: number): void
  /** Poses the body, and puts `head` on top of it. */
  pose(pose: Pose, head: Group): void
}

export function createBody(material: Material): Body {
  const tail = TAIL.map(({ radius }, order) => modelOf([ball(skinOf(order), radius)], material))
  const trunk = Array.from({ length: 1 + MAX_EXTRA_SEGMENTS }, (_, level) =>
    modelOf(trunkParts(skinOf(level)), material),
  )
  const neck = modelOf([...trunkParts(DARK_SKIN), ...bowTie()], material)
  let extra = 0
  // One unit long, to be stretched from the shoulder to the hand.
  const arm = [cylinder(DARK_SKIN, 0.085, 1, [0, 0.5, 0]), ball(SKIN, 0.19, [0, 1, 0])]
  const arms = [-1, 1].map((side) => ({ side, mesh: modelOf(arm, material) }))
  const [hand, goal] = [new Vector3(), new Vector3()]

  function poseArm(side: number, mesh: Mesh, pose: Pose, head: Group): void {
    const wave = Math.sin(pose.time * 14 + side) * 0.15
    mesh.position.copy(neck.position).add({ x: side * 0.5, y: 0, z: 0.22 })
    hand.set(side * 0.45, -0.55 + Math.sin(pose.time * 2.6) * 0.05, 0.4)
    hand.lerp(goal.set(side * 0.42 + wave * 0.2, 0.6, 0.75), pose.panic)
    hand.lerp(goal.set(side * 0.95 + wave, 0.7, 0.4), pose.joy)
    if (side < 0) {
      // The left hand pushes the glasses up.
      goal.set(-0.98, -0.2 - pose.slip * 0.22, 1.35).applyEuler(head.rotation)
      hand.lerp(goal.add(head.position).sub(mesh.position), pose.reach)
    }
    mesh.scale.y = hand.length()
    mesh.quaternion.setFromUnitVectors(UP, hand.normalize())
  }

  function poseSegment(mesh: Mesh, segment: Segment, order: number, pose: Pose): void {
    moveTo(mesh.position, segment, order, pose)
    // A mouthful ripples down the body.
    mesh.scale.setScalar(1 + pose.bulge * 0.1 * Math.sin(pose.time * 12 + order))
    mesh.rotation.z = pose.faint * 0.9
  }

  return {
    root: new Group().add(...tail, ...trunk, neck, ...arms.map(({ mesh }) => mesh)),
    wear: (collar) => remodel(neck, [...trunkParts(DARK_SKIN), ...collar]),
    setExtraSegments(extraSegments) {
      extra = extraSegments
      trunk.forEach((mesh, level) => (mesh.visible = level <= extra))
    },
    pose(pose, head) {
      const spine = [...tail, ...trunk.slice(0, extra + 1), neck]
      const segmentAt = (order: number): Segment => TAIL[order] ?? trunkSegment(order - TAIL.length)
      spine.forEach((mesh, order) => poseSegment(mesh, segmentAt(order), order, pose))
      moveTo(head.position, headAbove(segmentAt(spine.length - 1)), spine.length, pose)
      for (const { side, mesh } of arms) poseArm(side, mesh, pose, head)
    },
  }
}
