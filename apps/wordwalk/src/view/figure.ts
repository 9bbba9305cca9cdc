import { joinParts, mirrored, type Part } from '@lexicade/engine-core/modelling'
import { blobShadowMaterial } from '@lexicade/engine-core/painting'
import { shadeByVertex } from '@lexicade/engine-core/shading'
import {
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
  type Material,
  type Vector3Tuple,
} from 'three'
import { PALETTE } from './palette.ts'
import { ball, capsule, moved, ring } from './shapes.ts'

const HIP = 0.46
const NECK = 0.5
/** The height of the head's centre above the neck. */
const HEAD_CENTRE = 0.36
export const EYE_LEVEL = HEAD_CENTRE + 0.02
const BLINK = { every: 3.7, seconds: 0.16 }
/** How quickly joints reach a pose. */
const POSE_RATE = 16

/** Angles are in radians. Zero everywhere stands straight, facing +z. */
const REST = {
  /** Swings the left leg and right arm forward, and the other two back. */
  stride: 0,
  /** How far each arm is raised to the side. */
  leftArm: 0.3,
  rightArm: 0.3,
  /** How far both arms are raised in front. */
  reach: 0,
  lean: 0,
  twist: 0,
  headTurn: 0,
  nod: 0,
  headTilt: 0,
  hop: 0,
  stretch: 1,
  /** 1 closes the eyes into happy arches. */
  joy: 0,
}

export type Pose = typeof REST

/** What tells two figures apart. Each list of parts is measured from its own joint. */
export interface Outfit {
  body: Part[]
  head: Part[]
  leftArm: Part[]
  /** The colour of the torso and sleeves. */
  top: string
  shoes: string
  /** Keeps the figures from blinking together. */
  blinkOffset: number
}

export interface Figure {
  root: Group
  /** Eases towards `wanted`. `time` drives blinking. */
  pose(wanted: Partial<Pose>, seconds: number, time: number): void
}

/** Puts parts that face +z on the head's surface, `angle` round from the front. */
function onFace(angle: number, parts: Part[]): Part[] {
  return moved(moved(parts, [0, 0, 0.385]), [0, 0, 0], { y: angle })
}

const openEye = (side: number): Part[] =>
  onFace(side * 0.37, [ball(PALETTE.white, [0.066, 0.105, 0.04], [0, 0, 0.01], 16)])

const happyEye = (side: number): Part[] =>
  onFace(side * 0.37, [ring(PALETTE.white, [0.07, 0.024], [0, -0.03, 0.025], 0.5)])

function joint(parts: Part[], material: Material, at: Vector3Tuple): Mesh {
  const mesh = new Mesh(joinParts(parts), material)
  mesh.position.set(...at)
  return mesh
}

export function createFigure(outfit: Outfit): Figure {
  const { figure: dark } = PALETTE
  const skin = new MeshPhongMaterial({
    vertexColors: true,
    fog: false,
    specular: '#525c80',
    shininess: 14,
  })
  const bright = shadeByVertex(new MeshBasicMaterial({ vertexColors: true }))
  const leg = (side: number): Mesh => {
    const shoe = ball(outfit.shoes, [0.115, 0.08, 0.16], [0, 0.07 - HIP, 0.035])
    return joint([capsule(dark, [0.095, 0.24], [0, -0.18, 0]), shoe], skin, [side * 0.125, HIP, 0])
  }
  const arm = (side: number): Mesh => {
    const hand = ball(dark, [0.092, 0.092, 0.092], [0, -0.41, 0])
    const sleeve = capsule(outfit.top, [0.075, 0.3], [0, -0.17, 0])
    const held = side > 0 ? outfit.leftArm : []
    return joint([sleeve, hand, ...held], skin, [side * 0.26, 0.4, 0])
  }
  const skull = ball(dark, [0.43, 0.4, 0.41], [0, HEAD_CENTRE, 0], 28)
  const torso = capsule(outfit.top, [0.25, 0.16], [0, 0.22, 0])
  const eyes = joint(mirrored(openEye), bright, [0, EYE_LEVEL, 0])
  const arches = joint(mirrored(happyEye), bright, [0, EYE_LEVEL, 0])
  const head = joint([skull, ...outfit.head], skin, [0, NECK, 0]).add(eyes, arches)
  const [leftLeg, rightLeg, leftArm, rightArm] = [leg(1), leg(-1), arm(1), arm(-1)]
  const body = joint([torso, ...outfit.body], skin, [0, HIP, 0]).add(head, leftArm, rightArm)
  const whole = new Group().add(body, leftLeg, rightLeg)
  const current = { ...REST }

  function pose(wanted: Partial<Pose>, seconds: number, time: number): void {
    for (const key of Object.keys(REST) as (keyof Pose)[]) {
      current[key] = MathUtils.damp(current[key], wanted[key] ?? REST[key], POSE_RATE, seconds)
    }
    leftLeg.rotation.x = -current.stride
    rightLeg.rotation.x = current.stride
    leftArm.rotation.set(current.stride - current.reach, 0, current.leftArm)
    rightArm.rotation.set(-current.stride - current.reach, 0, -current.rightArm)
    body.rotation.set(current.lean, current.twist, 0)
    head.rotation.set(current.nod, current.headTurn, current.headTilt, 'YXZ')
    whole.position.y = current.hop
    whole.scale.set(current.stretch ** -0.5, current.stretch, current.stretch ** -0.5)
    arches.visible = current.joy > 0.5
    eyes.visible = !arches.visible
    eyes.scale.y = (time + outfit.blinkOffset) % BLINK.every < BLINK.seconds ? 0.12 : 1
  }

  return { root: new Group().add(whole), pose }
}

/** The soft shadow under a figure. Put it at ground level: it floats just clear of the rug. */
export function createBlobShadow(): Mesh {
  const geometry = new PlaneGeometry(1.7, 1.35).rotateX(-Math.PI / 2).translate(0.14, 0.02, -0.06)
  return new Mesh(geometry, shadeByVertex(blobShadowMaterial('#54303a', 0.5)))
}

/** Turns smoothly, the shorter way round. */
export function turnTowards(angle: number, wanted: number, rate: number, seconds: number): number {
  const turn = MathUtils.euclideanModulo(wanted - angle + Math.PI, 2 * Math.PI) - Math.PI
  return MathUtils.damp(angle, angle + turn, rate, seconds)
}
