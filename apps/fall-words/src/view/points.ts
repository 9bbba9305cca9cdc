export interface Point {
  x: number
  y: number
}

export const moved = ({ x, y }: Point, across: number, up: number): Point => ({
  x: x + across,
  y: y + up,
})

export const between = (from: Point, to: Point, share: number): Point =>
  moved(from, (to.x - from.x) * share, (to.y - from.y) * share)

export const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y)

/** The point at `reach` from `middle`, in the direction `angle`. */
export const around = (middle: Point, angle: number, reach: number): Point =>
  moved(middle, reach * Math.cos(angle), reach * Math.sin(angle))

/** The corners of a regular polygon, or with a `notch` of a star, from the top. */
export function polygon(middle: Point, corners: number, radius: number, notch = radius): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, reach] = [(2 * Math.PI * corner) / corners, corner % 2 === 0 ? radius : notch]
    return moved(middle, -reach * Math.sin(angle), reach * Math.cos(angle))
  })
}
