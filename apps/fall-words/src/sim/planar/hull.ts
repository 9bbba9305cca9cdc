export interface Surface {
  friction: number
  /** A bumper's launch speed for a letter of average mass; otherwise 0. */
  kick: number
  /** A conveyor's surface speed, clockwise. */
  beltSpeed: number
  /** The index of its element in the level, or -1 for a letter. */
  element: number
}

/** A point, a segment or an anticlockwise convex polygon, grown by a radius. */
export interface Hull {
  readonly corners: readonly { x: number; y: number }[]
  readonly radius: number
  readonly surface: Surface
}

/** The furthest that any of `hulls` reaches from its body's origin. */
export function outerRadiusOf(hulls: readonly Hull[]): number {
  let reach = 0
  for (const { corners, radius } of hulls) {
    for (const { x, y } of corners) reach = Math.max(reach, Math.sqrt(x * x + y * y) + radius)
  }
  return reach
}
