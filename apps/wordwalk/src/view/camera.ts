import { MathUtils, PerspectiveCamera, Vector3 } from 'three'
import { distanceToTeacher, ROOM, TALKING_RANGE, TEACHER } from '../sim/room.ts'
import type { Point } from '../sim/simulation.ts'

const { clamp, degToRad, lerp, smoothstep } = MathUtils

interface Shot {
  /** How far behind the pupil the camera is. Its z is never less than `nearestZ`. */
  distance: number
  nearestZ: number
  height: number
  /** In degrees: the downward tilt, and the vertical field of view. */
  pitch: number
  fov: number
  /** The fraction of the pupil's sideways movement that the camera follows. */
  tracking: number
}

/** Near Ms. Maya the camera pulls back, to show the board and both figures above the card. */
const SHOTS: Record<'tall' | 'wide', Record<'walking' | 'meeting', Shot>> = {
  tall: {
    walking: { distance: 6.4, nearestZ: 0, height: 4.7, pitch: 21, fov: 66, tracking: 0.9 },
    meeting: { distance: 7.4, nearestZ: 4.8, height: 4, pitch: 17.5, fov: 66, tracking: 0.36 },
  },
  wide: {
    walking: { distance: 6.4, nearestZ: 0, height: 4.1, pitch: 16.5, fov: 48, tracking: 0.7 },
    meeting: { distance: 7.6, nearestZ: 4.2, height: 3.5, pitch: 15, fov: 46, tracking: 0.5 },
  },
}
const ASPECTS = { tall: 0.5, wide: 1.5 }
const MEETING_BEGINS = TALKING_RANGE + 2.6
const WALL_CLEARANCE = 1.7
/** The fraction of a jump or climb that the camera follows. */
const CLIMB = 0.6
/** How far towards the screen's edge the pupil may stray before the camera follows fully. */
const MAX_OFF_CENTRE = 0.45
/** How far the camera steps aside in a conversation, so that the pupil does not hide Ms. Maya. */
const SIDESTEP = { tall: 1.7, wide: 3 }
/** How far the view may shift up to keep the pupil above the card, as a fraction of the screen. */
const MAX_LIFT = { walking: 0.4, meeting: 0.14 }
/** How far down the screen Ms. Maya's chin is. A taller card shifts the view up further. */
const CHIN_ON_SCREEN = 0.42
const WAIST_HEIGHT = 0.5
/** Just above the Talk button, as a fraction of the way down the screen. */
const TALK_BUTTON_TOP = { tall: 0.53, wide: 0.57 }

export interface Framing {
  focus: Point
  /** How far down the screen the card begins: 1 when it is closed. */
  cardTop: number
  /** From −1 to 1: which way to step aside. */
  side: number
}

function mix(from: Shot, to: Shot, amount: number): Shot {
  const keys = Object.keys(from) as (keyof Shot)[]
  return keys.reduce((shot, key) => ({ ...shot, [key]: lerp(from[key], to[key], amount) }), from)
}

export function createCamera(): PerspectiveCamera {
  return new PerspectiveCamera(50, 1, 0.5, 80)
}

/** The camera always faces the board's wall, so that "up" on the joystick never changes meaning. */
export function frameCamera(camera: PerspectiveCamera, { focus, cardTop, side }: Framing): void {
  const wideness = smoothstep(camera.aspect, ASPECTS.tall, ASPECTS.wide)
  const closeness = 1 - smoothstep(distanceToTeacher(focus), TALKING_RANGE - 0.4, MEETING_BEGINS)
  const { tall, wide } = SHOTS
  const { distance, nearestZ, height, pitch, fov, tracking } = mix(
    mix(tall.walking, tall.meeting, closeness),
    mix(wide.walking, wide.meeting, closeness),
    wideness,
  )
  const limit = ROOM.halfWidth - WALL_CLEARANCE
  const z = Math.max(focus.z + distance, nearestZ)
  const maxLag = Math.tan(degToRad(fov / 2)) * camera.aspect * (z - focus.z) * MAX_OFF_CENTRE
  const lag = clamp((focus.x - TEACHER.x) * (1 - tracking), -maxLag, maxLag)
  const aimX = clamp(focus.x - lag, -limit, limit)
  const sidestep = side * closeness * lerp(SIDESTEP.tall, SIDESTEP.wide, wideness)
  const x = clamp(aimX + sidestep, -limit, limit)
  camera.position.set(x, height + focus.y * CLIMB, z)
  camera.rotation.set(-degToRad(pitch), Math.atan2(x - aimX, z - TEACHER.z), 0, 'YXZ')
  camera.fov = fov
  camera.clearViewOffset()
  camera.updateMatrixWorld()
  const waist = new Vector3(focus.x, focus.y + WAIST_HEIGHT, focus.z).project(camera)
  const buttonTop = lerp(1, lerp(TALK_BUTTON_TOP.tall, TALK_BUTTON_TOP.wide, wideness), closeness)
  const hidden = (1 - waist.y) / 2 - Math.min(cardTop, buttonTop)
  const meetingLift = MAX_LIFT.meeting + Math.max(0, CHIN_ON_SCREEN - cardTop)
  const lift = clamp(hidden, 0, lerp(MAX_LIFT.walking, meetingLift, closeness))
  camera.setViewOffset(camera.aspect, 1, 0, lift, camera.aspect, 1)
}
