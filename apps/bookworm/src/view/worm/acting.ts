import { MathUtils } from 'three'
import { EXPRESSIONS, type Expression, type Mood } from './mood.ts'
import type { Pose } from './pose.ts'

/** How long each gesture lasts, in seconds. */
const GESTURES = { gape: 0.6, chew: 0.62, cheer: 1.3, shakeHead: 0.6, pushGlasses: 1.3, blink: 0.2 }
export type Gesture = keyof typeof GESTURES

const BLINK_EVERY = [1.8, 4.5] as const
/** The glasses slide down for this long before it notices. */
const SLIP_SECONDS = 8
const ATTENTION_SECONDS = 2.5
const CHOMPS_PER_SECOND = 6.5
const EXPRESSION_RATE = 12
const FAINT_RATE = 2.6

export interface Acting {
  perform(gesture: Gesture): void
  /** Each from -1 to 1. */
  glance(x: number, y: number): void
  advance(seconds: number, time: number): Pose
  /** The mood's face alone, with nothing moving. */
  hold(): Pose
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

/** The worm's behaviour: an expression for its mood, with habits and gestures played over it. */
export function createActing(mood: () => Mood): Acting {
  const face: Expression = { ...EXPRESSIONS[mood()] }
  const gaze = { x: 0, y: 0, goalX: 0, goalY: 0, until: 0 }
  const startedAt = new Map<Gesture, number>()
  let now = 0
  let nextBlink = 1
  let slip = 0.5

  const perform = (gesture: Gesture): void => void startedAt.set(gesture, now)
  /** From 0 to 1, where it stays once the gesture is over. */
  const progress = (gesture: Gesture): number =>
    Math.min(1, (now - (startedAt.get(gesture) ?? -Infinity)) / GESTURES[gesture])
  /** Rises, holds and falls over the length of a gesture. */
  const swell = (gesture: Gesture): number =>
    MathUtils.smoothstep(Math.min(progress(gesture), 1 - progress(gesture)), 0, 0.25)

  function keepHabits(seconds: number): void {
    if (now > nextBlink) {
      perform('blink')
      nextBlink = now + MathUtils.randFloat(...BLINK_EVERY)
    }
    const push = progress('pushGlasses')
    if (push === 1) slip += seconds / SLIP_SECONDS
    else if (push > 0.4) slip = MathUtils.damp(slip, 0, 18, seconds)
    if (slip > 1 && push === 1) perform('pushGlasses')
    const isWatching = now < gaze.until || mood() === 'curious' || mood() === 'hungry'
    // Left alone, it reads the board for a while and then looks out at the player.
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

  function advance(seconds: number, time: number): Pose {
    now += seconds
    keepHabits(seconds)
    easeFace(seconds)
    const awake = 1 - face.faint
    const isChewing = progress('chew') < 1
    const chomp = Math.abs(Math.sin(now * CHOMPS_PER_SECOND * Math.PI))
    const joy = swell('cheer') * awake
    const gape = progress('gape') < 1 ? 1 : joy * 0.7
    return {
      ...face,
      time,
      gazeX: gaze.x,
      gazeY: gaze.y,
      slip: Math.max(0, slip * 2 - 1),
      joy,
      mouth: isChewing ? chomp * 0.9 : Math.max(face.mouth, gape),
      lids: Math.max(face.lids, swell('blink'), swell('chew') * 0.55),
      brows: Math.max(face.brows, joy, swell('pushGlasses')),
      reach: swell('pushGlasses') * awake,
      hop: Math.abs(Math.sin(progress('cheer') * Math.PI * 3)) * 0.4 * awake,
      bulge: isChewing ? 1 - chomp : 0,
      headShake: Math.sin(progress('shakeHead') * Math.PI * 5) * swell('shakeHead'),
    }
  }

  return {
    perform,
    advance,
    glance: (goalX, goalY) =>
      void Object.assign(gaze, { goalX, goalY, until: now + ATTENTION_SECONDS }),
    hold: () => ({ ...EXPRESSIONS[mood()], ...STILL }),
  }
}
