import type { Pose } from './figure.ts'

/** What both figures need to choose a pose in one frame. */
export interface Frame {
  seconds: number
  /** Drives ambient motion, and stands still under reduced motion. */
  time: number
  isTalking: boolean
  /** The board holds a question. */
  isPointing: boolean
  /** The latest answer or the lesson's end, while the figures are still reacting to it. */
  reaction?: { to: 'right' | 'wrong' | 'ending'; age: number }
}

export const SCRATCHING_HEAD: Partial<Pose> = { nod: 0.3, headTilt: 0.2, rightArm: 2.5 }

export function breathing(time: number): Partial<Pose> {
  return { stretch: 1 + Math.sin(time * 2.2) * 0.012, headTilt: Math.sin(time * 0.9) * 0.04 }
}

export function waving(time: number): Partial<Pose> {
  return { rightArm: 2.15 + Math.sin(time * 9) * 0.34, headTilt: -0.14 }
}

export function cheering(age: number): Partial<Pose> {
  const arms = 2.2 + Math.sin(age * 14) * 0.2
  return { leftArm: arms, rightArm: arms, joy: 1, hop: Math.abs(Math.sin(age * 7)) * 0.28 }
}

export function nodding(age: number): Partial<Pose> {
  return { nod: 0.1 + Math.sin(age * 11) * 0.3, joy: 1, rightArm: 2.1 }
}

/** Up at the board behind her. */
export function pointing(time: number): Partial<Pose> {
  return {
    ...breathing(time),
    rightArm: 2.55 + Math.sin(time * 2) * 0.05,
    headTurn: -0.25,
    headTilt: -0.12,
    nod: -0.15,
  }
}

export function applauding(age: number): Partial<Pose> {
  const arms = -0.25 + Math.sin(age * 17) * 0.45
  return {
    reach: 1.5,
    leftArm: arms,
    rightArm: arms,
    joy: 1,
    hop: Math.abs(Math.sin(age * 4)) * 0.08,
  }
}

export function shrugging(age: number): Partial<Pose> {
  return { leftArm: 0.9, rightArm: 0.9, headTilt: 0.22, headTurn: Math.sin(age * 8) * 0.25 }
}
