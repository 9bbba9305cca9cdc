interface Rotation {
  cos: number
  sin: number
}

/** Where something is and how it is turned. Its angle is `Math.atan2(sin, cos)`. */
export interface Pose extends Rotation {
  x: number
  y: number
}

const SERIES_TERMS = 12

/** A Taylor series, because engines may round `Math.sin` differently and replays must not. */
function sine(degrees: number): number {
  const radians = ((degrees - 360 * Math.round(degrees / 360)) * Math.PI) / 180
  let sum = 1
  for (let term = SERIES_TERMS; term > 0; term--) {
    sum = 1 - (sum * radians * radians) / (2 * term * (2 * term + 1))
  }
  return sum * radians
}

/** Right angles are exact, so that level floors are level. */
export function sinOf(degrees: number): number {
  return degrees % 90 === 0 ? Math.round(sine(degrees)) + 0 : sine(degrees)
}

export function cosOf(degrees: number): number {
  return sinOf(90 - degrees)
}

export function poseAt(x: number, y: number, degrees = 0): Pose {
  return { x, y, cos: cosOf(degrees), sin: sinOf(degrees) }
}

/** Where the point (`x`, `y`) of something at `pose` lies on the stage. */
export function toStage(pose: Pose, x: number, y: number): { x: number; y: number } {
  return { x: pose.x + pose.cos * x - pose.sin * y, y: pose.y + pose.sin * x + pose.cos * y }
}
