import { mirrored, type Part } from '@lexicade/engine-core/modelling'
import { Group, MathUtils } from 'three'
import { TEACHER, type Spot } from '../sim/room.ts'
import { createBlobShadow, createFigure, EYE_LEVEL, turnTowards, type Pose } from './figure.ts'
import {
  applauding,
  breathing,
  nodding,
  pointing,
  shrugging,
  waving,
  type Frame,
} from './gestures.ts'
import { PALETTE } from './palette.ts'
import { box, cylinder, moved, ring } from './shapes.ts'

const SCALE = 1.2
const TURN_RATE = 5
/** Limits her turn, so that her face stays in view when the pupil stands beside her. */
const MAX_TURN = 0.55
const WAVE = { every: 5, lasts: 2.4 }
const REACTIONS = { right: nodding, wrong: shrugging, ending: applauding }

function lens(side: number): Part[] {
  const rim = ring(PALETTE.yellow, [0.145, 0.017], [0, 0, 0.42])
  return moved([rim], [0, EYE_LEVEL, 0], { y: side * 0.36 })
}

function lanyard(): Part[] {
  const cord = (side: number): Part[] => {
    const strand = box(PALETTE.white, [0.022, 0.24, 0.02], [0, 0.12, 0])
    return moved([strand], [0, 0.24, 0.25], { x: -0.2, z: side * 0.42 })
  }
  return [
    ...mirrored(cord),
    box(PALETTE.white, [0.13, 0.15, 0.03], [0, 0.18, 0.255]),
    box(PALETTE.coral, [0.13, 0.045, 0.034], [0, 0.232, 0.255]),
  ]
}

function book(): Part[] {
  return [
    box(PALETTE.coral, [0.27, 0.35, 0.08], [0.05, -0.46, 0.1]),
    box(PALETTE.white, [0.16, 0.08, 0.01], [0.05, -0.42, 0.142]),
  ]
}

function choosePose({ time, isTalking, isPointing, reaction }: Frame): Partial<Pose> {
  if (reaction) return REACTIONS[reaction.to](reaction.age)
  if (isPointing) return pointing(time)
  if (isTalking) {
    const leftArm = 1.05 + Math.sin(time * 2.6) * 0.14
    return { ...breathing(time), leftArm, nod: Math.sin(time * 3.2) * 0.06 - 0.06 }
  }
  return { ...breathing(time), nod: -0.08, ...(time % WAVE.every < WAVE.lasts && waving(time)) }
}

export interface MsMaya {
  root: Group
  update(pupil: Spot, frame: Frame): void
}

export function createMsMaya(): MsMaya {
  const figure = createFigure({
    head: mirrored(lens),
    body: [cylinder(PALETTE.figure, [0.245, 0.35, 0.28], [0, -0.04, 0], 16), ...lanyard()],
    leftArm: book(),
    top: PALETTE.violet,
    shoes: PALETTE.deepPink,
    blinkOffset: 2.4,
  })
  const root = new Group().add(figure.root, createBlobShadow())
  root.position.set(TEACHER.x, 0, TEACHER.z)
  root.scale.setScalar(SCALE)
  return {
    root,
    update(pupil, frame) {
      const { rotation } = figure.root
      const towardsPupil = Math.atan2(pupil.x - TEACHER.x, pupil.z - TEACHER.z)
      const wanted = MathUtils.clamp(towardsPupil, -MAX_TURN, MAX_TURN)
      rotation.y = turnTowards(rotation.y, wanted, TURN_RATE, frame.seconds)
      figure.pose(choosePose(frame), frame.seconds, frame.time)
    },
  }
}
