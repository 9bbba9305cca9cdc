import { MathUtils } from 'three'
import { EXPRESSIONS, type Expression, type Mood } from './mood.ts'

/** How long each gesture lasts, in seconds. */
const GESTURES = { gape: 0.6, chew: 0.62, cheer: 1.3, shakeHead: 0.6, pushGlasses: 1.3, blink: 0.2 }
export type Gesture = keyof typeof GESTURES

const BLINK_EVERY = [1.8, 4.5] as const
/** The glasses slide down for this long before the worm pushes them up. */
const SLIP_SECONDS = 8
const ATTENTION_SECONDS = 2.5
const CHOMPS_PER_SECOND = 6.5
const EXPRESSION_RATE = 12
const FAINT_RATE = 2.6

/** Everything that the worm's model needs to know in one frame. */
export interface Pose extends Expression {
  time: number
  /** Where it is looking, from -1 to 1. */
  gazeX: number
  gazeY: number
  /** How far its glasses have slid down, and how far a hand has gone up to them. */
  slip: number
  reach: number
  /** Arms in the air. */
  joy: number
  hop: number
  /** Cheeks bulging with a mouthful. */
  bulge: number
  headShake: number
}

export interface Animator {
  play(gesture: Gesture): void
  /** Turns the eyes for a while. Both directions run from -1 to 1. */
  glance(x: number, y: number): void
  update(seconds: number, time: number): Pose
  /** The pose for reduced motion: the mood's expression, with nothing moving. */
  stillPose(): Pose
}

const STILL = {
  time: 0,
  gazeX: 0.3,
  gazeY: 0,
  slip: 0,
  reach: 0,
  joy: 0,
  hop: 0,
  bulge: 0,
  headShake: 0,
}

/** Works out the worm's pose: its mood's expression, plus gestures, blinks and glances. */
export function createAnimator(mood: () => Mood): Animator {
  const face: Expression = { ...EXPRESSIONS[mood()] }
  const gaze = { x: 0, y: 0, goalX: 0, goalY: 0, until: 0 }
  const startedAt = new Map<Gesture, number>()
  let now = 0
  let nextBlink = 1
  let slip = 0.5

  const play = (gesture: Gesture): void => void startedAt.set(gesture, now)
  /** How far through a gesture is, from 0 to 1. It is 1 when the gesture is not playing. */
  const progress = (gesture: Gesture): number =>
    Math.min(1, (now - (startedAt.get(gesture) ?? -Infinity)) / GESTURES[gesture])
  /** Eases from 0 to 1 as a gesture starts, and back to 0 as it ends. */
  const envelope = (gesture: Gesture): number =>
    MathUtils.smoothstep(Math.min(progress(gesture), 1 - progress(gesture)), 0, 0.25)

  function updateIdle(seconds: number): void {
    if (now > nextBlink) {
      play('blink')
      nextBlink = now + MathUtils.randFloat(...BLINK_EVERY)
    }
    const push = progress('pushGlasses')
    if (push === 1) slip += seconds / SLIP_SECONDS
    else if (push > 0.4) slip = MathUtils.damp(slip, 0, 18, seconds)
    if (slip > 1 && push === 1) play('pushGlasses')
    const isWatching = now < gaze.until || mood() === 'curious' || mood() === 'hungry'
    // With nothing to watch, the worm looks at the board and at the player in turn.
    const isReading = Math.sin(now * 0.7) < 0
    const [goalX, goalY] = isWatching ? [gaze.goalX, gaze.goalY] : [isReading ? 0.7 : 0.1, 0]
    gaze.x = MathUtils.damp(gaze.x, goalX, 10, seconds)
    gaze.y = MathUtils.damp(gaze.y, goalY, 10, seconds)
  }

  function easeFace(seconds: number): void {
    const goal: Expression = EXPRESSIONS[mood()]
    for (const key of Object.keys(goal) as (keyof Expression)[]) {
      const rate = key === 'faint' && goal.faint > 0 ? FAINT_RATE : EXPRESSION_RATE
      face[key] = MathUtils.damp(face[key], goal[key], rate, seconds)
    }
  }

  function update(seconds: number, time: number): Pose {
    now += seconds
    updateIdle(seconds)
    easeFace(seconds)
    const awake = 1 - face.faint
    const isChewing = progress('chew') < 1
    const chomp = Math.abs(Math.sin(now * CHOMPS_PER_SECOND * Math.PI))
    const joy = envelope('cheer') * awake
    const gape = progress('gape') < 1 ? 1 : joy * 0.7
    return {
      ...face,
      time,
      gazeX: gaze.x,
      gazeY: gaze.y,
      slip: Math.max(0, slip * 2 - 1),
      joy,
      mouth: isChewing ? chomp * 0.9 : Math.max(face.mouth, gape),
      lids: Math.max(face.lids, envelope('blink'), envelope('chew') * 0.55),
      brows: Math.max(face.brows, joy, envelope('pushGlasses')),
      reach: envelope('pushGlasses') * awake,
      hop: Math.abs(Math.sin(progress('cheer') * Math.PI * 3)) * 0.4 * awake,
      bulge: isChewing ? 1 - chomp : 0,
      headShake: Math.sin(progress('shakeHead') * Math.PI * 5) * envelope('shakeHead'),
    }
  }

  return {
    play,
    update,
    glance: (goalX, goalY) =>
      void Object.assign(gaze, { goalX, goalY, until: now + ATTENTION_SECONDS }),
    stillPose: () => ({ ...EXPRESSIONS[mood()], ...STILL }),
  }
}
