import type { Part } from '@lexicade/engine-core/modelling'
import { Group, Vector3, type Material, type Mesh, type Vector3Tuple } from 'three'
import { ball, BELLY, DARK_SKIN, mirrored, modelOf, rod, SKIN } from './parts.ts'
import type { Pose } from './pose.ts'

interface Segment {
  radius: number
  upright: Vector3Tuple
  fainted: Vector3Tuple
}

/** From the tail up. The last is the neck. */
const SEGMENTS: readonly Segment[] = [
  { radius: 0.25, upright: [-1.72, 0.72, -0.2], fainted: [1.55, 1.15, -0.4] },
  { radius: 0.37, upright: [-1.42, 0.42, -0.1], fainted: [1.5, 0.72, -0.4] },
  { radius: 0.5, upright: [-0.88, 0.48, 0], fainted: [1.25, 0.48, -0.3] },
  { radius: 0.64, upright: [-0.1, 0.6, 0.1], fainted: [0.75, 0.6, -0.2] },
  { radius: 0.67, upright: [0.42, 1.2, 0.15], fainted: [0.3, 0.62, 0] },
  { radius: 0.62, upright: [0.34, 1.98, 0.1], fainted: [0.1, 0.6, 0.3] },
]
const HEAD: Segment = { radius: 1.1, upright: [0.2, 3.3, 0.2], fainted: [-0.5, 1.1, 0.5] }
const FIRST_UPRIGHT = 4
const BOW_TIE = '#d9352b'
const UP = new Vector3(0, 1, 0)

function segmentParts({ radius }: Segment, index: number): Part[] {
  const parts = [ball(index % 2 ? DARK_SKIN : SKIN, radius)]
  if (index >= FIRST_UPRIGHT)
    parts.push(
      ball(BELLY, [radius * 0.68, radius * 0.74, radius * 0.5], [0.04, -0.04, radius * 0.56]),
    )
  if (index < SEGMENTS.length - 1) return parts
  const wings = mirrored((side) => [
    ball(BOW_TIE, [0.27, 0.19, 0.1], [side * 0.27, 0.1, 0.7], [0, 0, side * 0.15]),
  ])
  return [...parts, ...wings, ball('#a82018', 0.12, [0, 0.1, 0.77])]
}

/** Bobs, sways, hops and leans towards the board, more so the higher up the body it is. */
function place(target: Vector3, { upright, fainted }: Segment, order: number, pose: Pose): void {
  const { time, gazeX, hop, panic, faint } = pose
  const height = upright[1] / HEAD.upright[1]
  const bob = Math.sin(time * 2.6 + order * 0.7) * (order < 2 ? 0.09 : 0.07 * height)
  const lean = (gazeX * 0.16 + pose.mouth * 0.1 - panic * 0.4) * height ** 2
  const tremble = Math.sin(time * 42) * 0.025 * panic
  target.set(upright[0] + lean + tremble, upright[1] + bob + hop * (0.3 + height * 0.7), upright[2])
  target.lerp({ x: fainted[0], y: fainted[1], z: fainted[2] }, faint)
}

export interface Body {
  root: Group
  /** Poses the body, and puts `head` on top of it. */
  pose(pose: Pose, head: Group): void
}

export function createBody(material: Material): Body {
  const segments = SEGMENTS.map((segment, index) => ({
    segment,
    mesh: modelOf(segmentParts(segment, index), material),
  }))
  // One unit long, to be stretched from the shoulder to the hand.
  const arm = (): Mesh =>
    modelOf(
      [rod(DARK_SKIN, 0.085, 1, [0, 0.5, 0]), ball(SKIN, [0.19, 0.19, 0.19], [0, 1, 0])],
      material,
    )
  const arms = [-1, 1].map((side) => ({ side, mesh: arm() }))
  const [neck, hand, goal] = [new Vector3(), new Vector3(), new Vector3()]

  function poseArm(side: number, mesh: Mesh, pose: Pose, head: Group): void {
    const wave = Math.sin(pose.time * 14 + side) * 0.15
    mesh.position.copy(neck).add({ x: side * 0.5, y: 0, z: 0.22 })
    hand.set(side * 0.45, -0.55 + Math.sin(pose.time * 2.6) * 0.05, 0.4)
    hand.lerp(goal.set(side * 0.42 + wave * 0.2, 0.6, 0.75), pose.panic)
    hand.lerp(goal.set(side * 0.95 + wave, 0.7, 0.4), pose.joy)
    if (side < 0) {
      goal
        .set(-0.98, -0.2 - pose.slip * 0.22, 1.35)
        .applyEuler(head.rotation)
        .add(head.position)
      hand.lerp(goal.sub(mesh.position), pose.reach)
    }
    mesh.scale.y = hand.length()
    mesh.quaternion.setFromUnitVectors(UP, hand.normalize())
  }

  return {
    root: new Group().add(...[...segments, ...arms].map(({ mesh }) => mesh)),
    pose(pose, head) {
      segments.forEach(({ segment, mesh }, order) => {
        place(mesh.position, segment, order, pose)
        mesh.scale.setScalar(1 + pose.bulge * 0.1 * Math.sin(pose.time * 12 + order))
        mesh.rotation.z = pose.faint * 0.9
        neck.copy(mesh.position)
      })
      place(head.position, HEAD, SEGMENTS.length, pose)
      for (const { side, mesh } of arms) poseArm(side, mesh, pose, head)
    },
  }
}
