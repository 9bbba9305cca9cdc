import { MathUtils, type Vector3Like } from 'three'
import type { AnswerSpot } from '../../sim/answer-spots.ts'
import { ROOM, TEACHER } from '../../sim/room.ts'
import { BOARD } from '../chalkboard.ts'
import type { Shot } from './shots.ts'

const PUPIL_HEIGHT = 1.8
const MS_MAYAS_CHEST = 0.9
/** In pixels, below the nearest spots. */
const SIGN_HEIGHT = 50

/** The board with its frame, and `above` it the row of stars. */
function board(above: number): Vector3Like[] {
  const [x, y] = [BOARD.width / 2 + 0.35, BOARD.centre + BOARD.height / 2 + above]
  return [-x, x].map((side) => ({ x: side, y, z: ROOM.back }))
}

const figure = ({ x, y, z }: Vector3Like): Vector3Like[] => [
  { x: x - 0.6, y: y - 0.1, z },
  { x: x + 0.6, y: y + PUPIL_HEIGHT, z },
]

/** For work on the card. In a `shallow` space it leaves out the figures' legs, to keep the board large. */
export function boardShot(pupil: Vector3Like, isShallow: boolean): Shot {
  const feet = { ...pupil, y: isShallow ? pupil.y + 1.3 : pupil.y }
  const [, head = pupil] = figure(pupil)
  return {
    from: { x: 0, y: 3.4, z: Math.max(5.5, pupil.z + 6) },
    at: { x: 0, y: 2.2, z: ROOM.back },
    subject: [...board(0.75), ...figure(feet).slice(0, 1), head],
  }
}

export const PROJECTOR_SHOT: Shot = {
  from: { x: 0, y: BOARD.centre, z: 7 },
  at: { x: 0, y: BOARD.centre, z: ROOM.back },
  subject: [...board(0.3), { ...TEACHER, y: MS_MAYAS_CHEST + 0.55 }],
}

/** For walking to an answer. A tall space looks down more steeply, to spread the signs apart. */
export function roomShot(spots: readonly AnswerSpot[], pupil: Vector3Like, aspect: number): Shot {
  const height = MathUtils.mapLinear(MathUtils.clamp(aspect, 0.8, 1.6), 0.8, 1.6, 22, 14.5)
  const around = spots.flatMap(({ x, y, z, size }) => [
    ...figure({ x: x * 1.08, y, z }),
    { x, y, z: z + size },
  ])
  return {
    from: { x: 0, y: height, z: 26 },
    at: { x: 0, y: 0.5, z: -1 },
    subject: [...board(0.7), ...around, ...figure(pupil)],
    below: SIGN_HEIGHT,
  }
}
