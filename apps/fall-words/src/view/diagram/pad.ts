import { between, distance, moved, type Point } from '../points.ts'

/**
 * What a diagram is drawn on, in the stage's units: the scene, or a thumbnail.
 * Colours are `#rrggbb`, or `#rrggbbaa` for a fill or a line with two ends.
 */
export interface Pad {
  /** With round ends and corners, so one point makes a dot. */
  line(colour: string, points: readonly Point[], width: number): void
  /** Corners go anticlockwise, and the first must see all the others. */
  fill(colour: string, corners: readonly Point[]): void
}

export interface Area extends Point {
  width: number
  height: number
}

export function cornersOf(area: Area): Point[] {
  const [across, up] = [area.width / 2, area.height / 2]
  return [
    moved(area, -across, -up),
    moved(area, across, -up),
    moved(area, across, up),
    moved(area, -across, up),
  ]
}

export const closed = (corners: readonly Point[]): Point[] => [...corners, ...corners.slice(0, 1)]

/** Dashes along a path, one in every `gap`. With a `share` of 0 they are dots. */
export function dash(
  pad: Pad,
  colour: string,
  points: readonly Point[],
  { width = 0.05, gap = 0.3, share = 0.5 } = {},
): void {
  points.slice(1).forEach((to, at) => {
    const from = points[at] ?? to
    const count = Math.max(1, Math.round(distance(from, to) / gap))
    for (let each = 0; each < count; each++) {
      const ends = share > 0 ? [each, each + share] : [each]
      pad.line(
        colour,
        ends.map((end) => between(from, to, end / count)),
        width,
      )
    }
  })
}
