import { mirrored, type Part } from '@lexicade/engine-core/modelling'
import { Group, MathUtils, SphereGeometry, TorusGeometry, type Material, type Mesh } from 'three'
import { modelOf, remodel } from '../figure.ts'
import { ball, box, cylinder } from '../shapes.ts'
import type { Pose } from './animator.ts'
import { DARK_SKIN, SKIN } from './colours.ts'

const EYE = { x: 0.48, y: 0.2, z: 0.82, radius: 0.42 }
const LENS = { x: 0.55, z: 1.3, radius: 0.49 }
export const MOUTH_AT = [0, -0.6, 0.92] as const
const INK = '#2a160b'
const RIMS = '#7a2c12'
const CAP = '#35448a'
const TASSEL = '#ffcf33'
const QUARTER_TURN = Math.PI / 2
const LID_ANGLES = { open: -0.95, shut: 1.45 }

const skull = (): Part[] => [
  ball(SKIN, [1.2, 1.1, 1.08]),
  ball(DARK_SKIN, [0.15, 0.11, 0.13], [0, -0.17, 1.1]),
  ...mirrored((side) => [
    ball('#ffffff', EYE.radius, [side * EYE.x, EYE.y, EYE.z]),
    ball('#ff9d80', [0.2, 0.14, 0.08], [side * 0.74, -0.46, 0.7], [0.4, side * 0.65, 0]),
  ]),
]

const pupils = (): Part[] =>
  mirrored((side) => [
    ball(INK, [0.19, 0.21, 0.1], [side * (EYE.x - 0.04), 0, 0]),
    ball('#ffffff', 0.06, [side * (EYE.x - 0.04) - 0.06, 0.08, 0.07]),
  ])

function eyelids(): Part[] {
  const dome = new SphereGeometry(EYE.radius + 0.06, 14, 6, 0, Math.PI * 2, 0, QUARTER_TURN)
  return mirrored((side) => [
    { geometry: dome, color: DARK_SKIN, position: [side * EYE.x, 0, 0], scale: [0.95, 1, 1] },
  ])
}

const crosses = (): Part[] =>
  mirrored((side) =>
    [-1.1, 0.5].map((tilt) =>
      cylinder(INK, 0.045, 0.46, [side * EYE.x, EYE.y, 1.32], [0, 0, tilt]),
    ),
  )

function spectacles(): Part[] {
  const rim = new TorusGeometry(LENS.radius, 0.06, 6, 24)
  return [
    cylinder(RIMS, 0.05, 0.2, [0, 0.1, 0], [0, 0, QUARTER_TURN]),
    ...mirrored((side) => [
      { geometry: rim, color: RIMS, position: [side * LENS.x, 0, 0] },
      cylinder(RIMS, 0.045, 1.3, [side * 1.05, 0.05, -0.63], [QUARTER_TURN, 0, side * 0.02]),
    ]),
  ]
}

export const mortarboard = (): Part[] => [
  cylinder(CAP, 0.56, 0.5, [0, -0.05, 0]),
  box(CAP, [1.55, 0.09, 1.55], [0, 0.24, 0], [0, 0.7, 0]),
  ball(TASSEL, 0.09, [0, 0.3, 0]),
  cylinder(TASSEL, 0.025, 1.08, [-0.54, 0.3, 0.05], [0, 0, QUARTER_TURN]),
  cylinder(TASSEL, 0.025, 0.4, [-1.08, 0.1, 0.05]),
  ball(TASSEL, [0.09, 0.2, 0.09], [-1.08, -0.2, 0.05]),
]

function grin(): Part[] {
  // The lower half of a ball, so that an open mouth is a grin.
  const bowl = new SphereGeometry(1, 14, 6, 0, Math.PI * 2, QUARTER_TURN, QUARTER_TURN)
  return [
    { geometry: bowl, color: '#5c1410', scale: [0.47, 0.5, 0.14], position: [0, 0.2, 0] },
    ball('#5c1410', [0.47, 0.06, 0.14], [0, 0.2, 0]),
    ball('#ff7d78', [0.22, 0.12, 0.08], [0, -0.14, 0.07]),
    ...mirrored((side) => box('#ffffff', [0.14, 0.14, 0.04], [side * 0.078, 0.15, 0.14])),
  ]
}

const gasp = (): Part[] => [
  ball('#5c1410', [0.3, 0.42, 0.16]),
  ball('#ff7d78', [0.18, 0.15, 0.1], [0, -0.2, 0.07]),
]

function smile(): Part[] {
  const arc = Math.PI * 0.6
  const lip = new TorusGeometry(0.46, 0.04, 5, 12, arc).rotateZ(-QUARTER_TURN - arc / 2)
  return [{ geometry: lip, color: INK, position: [0, 0.38, 0] }]
}

export interface Head {
  root: Group
  wear(hat: readonly Part[]): void
  pose(pose: Pose): void
}

export function createHead(material: Material): Head {
  const model = (parts: Part[]): Mesh => modelOf(parts, material)
  const [eyes, lids, knockedOut] = [model(pupils()), model(eyelids()), model(crosses())]
  const [glasses, cap] = [model(spectacles()), model(mortarboard())]
  const [happy, worried, lips] = [model(grin()), model(gasp()), model(smile())]
  const mouth = new Group().add(happy, worried)
  const brow = [ball('#2c6b1c', [0.27, 0.07, 0.08])]
  const brows = [-1, 1].map((side) => ({ side, mesh: model(brow) }))
  const root = new Group().add(model(skull()), eyes, lids, knockedOut, glasses, cap, mouth, lips)
  for (const { mesh } of brows) root.add(mesh)
  lids.position.set(0, EYE.y, EYE.z)
  mouth.position.set(...MOUTH_AT)
  mouth.rotation.x = 0.5
  lips.position.set(0, -0.5, 0.99)

  function poseEyes(pose: Pose): void {
    eyes.position.set(pose.gazeX * 0.14, EYE.y + pose.gazeY * 0.07, EYE.z + EYE.radius - 0.07)
    lids.rotation.x = MathUtils.lerp(LID_ANGLES.open, LID_ANGLES.shut, pose.lids)
    knockedOut.visible = pose.faint > 0.5
    eyes.visible = pose.lids < 0.9
    glasses.position.set(0, EYE.y - pose.slip * 0.22 - pose.faint * 0.12, LENS.z)
    glasses.rotation.z = pose.faint * 0.2 - pose.slip * 0.05
    for (const { side, mesh } of brows) {
      mesh.position.set(side * 0.5, 0.8 + pose.brows * 0.08, 0.86)
      mesh.rotation.z = -side * (0.12 + pose.worry * 0.35)
    }
  }

  function poseMouth(pose: Pose): void {
    mouth.visible = pose.mouth > 0.08
    mouth.scale.set(0.8 + pose.mouth * 0.3, pose.mouth * 1.15, 1)
    worried.visible = pose.worry > 0.5
    happy.visible = !worried.visible
    lips.visible = pose.mouth < 0.2
    // A frown is the smile turned over.
    lips.scale.set(1 - pose.worry * 0.3, pose.worry > 0.5 ? -0.8 : 1, 1)
  }

  return {
    root,
    wear: (hat) => remodel(cap, hat),
    pose(pose) {
      const { gazeX, gazeY, faint, bulge } = pose
      const awake = 1 - faint
      root.rotation.set(
        -0.06 - gazeY * 0.16 * awake - faint * 0.15,
        gazeX * 0.2 * awake + pose.headShake * 0.5,
        (Math.sin(pose.time * 1.1) * 0.05 - gazeX * 0.05) * awake + faint * 0.5,
      )
      root.scale.set(1 + bulge * 0.13, 1 - bulge * 0.08, 1)
      cap.position.set(-0.2 + faint * 0.15, 1.2 + pose.hop * 0.5 + pose.panic * 0.12, -0.05)
      cap.rotation.set(0.14, 0, 0.17 + faint * 0.25)
      poseEyes(pose)
      poseMouth(pose)
    },
  }
}
