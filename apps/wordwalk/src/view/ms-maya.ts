import { Group, MathUtils } from 'three'
import { TEACHER, type Spot } from '../sim/room.ts'
import { createBlobShadow } from './blob-shadow.ts'
import { createFigure, HEAD_CENTRE, turnTowards, type Outfit, type Pose } from './figure.ts'
import { breathing, nodding, shrugging, waving, type Moment } from './gestures.ts'
import { PALETTE } from './palette.ts'
import { ball, mirrored, moved, ring, tube } from './shapes.ts'

const HEIGHT = 1.14
const TURN_RATE = 5
/** She keeps her face in the camera's view, even when the pupil stands beside her. */
const WIDEST_TURN = 0.55
const WAVE = { every: 5, lasts: 2.4 }

function outfit(): Outfit {
  const level = { x: Math.PI / 2 }
  const lens = (side: number): Outfit['head'] =>
    moved([ring(PALETTE.teal, [0.145, 0.017], [0, 0, 0.42])], [0, HEAD_CENTRE + 0.04, 0], {
      y: side * 0.36,
    })
  return {
    head: [
      ball(PALETTE.figure, [0.18, 0.17, 0.18], [0, HEAD_CENTRE + 0.48, -0.1], 14),
      ...moved(
        [ring(PALETTE.pink, [0.14, 0.04], [0, 0, 0])],
        [0, HEAD_CENTRE + 0.39, -0.08],
        level,
      ),
      ...mirrored(lens),
    ],
    body: [
      tube(PALETTE.figure, [0.24, 0.38, 0.36], [0, 0, 0], 16),
      ...moved([ring(PALETTE.pink, [0.375, 0.022], [0, 0, 0])], [0, -0.17, 0], level),
      ...moved([ring(PALETTE.yellow, [0.19, 0.06], [0, 0, 0])], [0, 0.47, 0.01], level),
      ball(PALETTE.yellow, [0.06, 0.13, 0.03], [0.09, 0.33, 0.245]),
    ],
    shoes: PALETTE.deepPink,
    blinkOffset: 2.4,
  }
}

function choosePose({ time, isTalking, reaction }: Moment): Partial<Pose> {
  if (reaction) return (reaction.verdict === 'right' ? nodding : shrugging)(reaction.age)
  if (isTalking) {
    const leftArm = 1.05 + Math.sin(time * 2.6) * 0.14
    return { ...breathing(time), leftArm, nod: Math.sin(time * 3.2) * 0.06 - 0.06 }
  }
  return { ...breathing(time), nod: -0.08, ...(time % WAVE.every < WAVE.lasts && waving(time)) }
}

export interface MsMaya {
  root: Group
  update(pupil: Spot, moment: Moment): void
}

export function createMsMaya(): MsMaya {
  const figure = createFigure(outfit())
  const root = new Group().add(figure.root, createBlobShadow())
  root.position.set(TEACHER.x, 0, TEACHER.z)
  root.scale.setScalar(HEIGHT)
  return {
    root,
    update(pupil, moment) {
      const { rotation } = figure.root
      const towardsPupil = Math.atan2(pupil.x - TEACHER.x, pupil.z - TEACHER.z)
      const wanted = MathUtils.clamp(towardsPupil, -WIDEST_TURN, WIDEST_TURN)
      rotation.y = turnTowards(rotation.y, wanted, TURN_RATE, moment.seconds)
      figure.pose(choosePose(moment), moment.seconds, moment.time)
    },
  }
}
