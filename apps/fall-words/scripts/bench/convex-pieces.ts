import { ShapeUtils, Vector2 } from 'three'
import { distanceToSegment, massOf, outlineOf, type Point } from '../glyphs/outline.ts'

/** About the error of the game's capsules. */
const TOLERANCE = 0.012
const MAX_CORNERS = 8

/** Douglas–Peucker. */
function simplify(points: readonly Point[]): Point[] {
  const [first, last] = [points[0] as Point, points.at(-1) as Point]
  const errors = points.map((point) => distanceToSegment(point, first, last))
  const worst = errors.indexOf(Math.max(...errors))
  if ((errors[worst] ?? 0) <= TOLERANCE) return [first]
  return [...simplify(points.slice(0, worst + 1)), ...simplify(points.slice(worst))]
}

function isConvex(corners: Vector2[]): boolean {
  const wrapped = [...corners, ...corners]
  return corners.every((_, at) => ShapeUtils.area(wrapped.slice(at, at + 3)) > 1e-7)
}

/** The two polygons as one, if they share an edge and the result is convex. */
function join(a: Vector2[], b: Vector2[]): Vector2[] | undefined {
  const from = (corners: Vector2[], corner: Vector2): Vector2[] => {
    const at = corners.indexOf(corner)
    return [...corners.slice(at), ...corners.slice(0, at)]
  }
  for (const corner of a.filter((each) => b.includes(each))) {
    const [roundA, roundB] = [from(a, corner), from(b, corner)]
    if (roundA.at(-1) !== roundB[1]) continue
    const joined = [...roundA, ...roundB.slice(2)]
    if (joined.length <= MAX_CORNERS && isConvex(joined)) return joined
  }
  return undefined
}

function mergeOnce(pieces: Vector2[][]): boolean {
  for (const [at, piece] of pieces.entries()) {
    for (const other of pieces.slice(at + 1)) {
      const joined = join(piece, other)
      if (!joined) continue
      pieces[at] = joined
      pieces.splice(pieces.indexOf(other), 1)
      return true
    }
  }
  return false
}

/** A capital as convex polygons round its centre of mass: triangulated, then merged. */
export function convexPieces(char: string): Vector2[][] {
  const rings = outlineOf(char)
  const [centreX, centreY] = massOf(rings).centre
  const simple = rings.map((ring) =>
    simplify([...ring, ...ring.slice(0, 1)]).map(([x, y]) => new Vector2(x - centreX, y - centreY)),
  )
  const [outer = [], ...holes] = simple.toSorted((a, b) => ShapeUtils.area(b) - ShapeUtils.area(a))
  const corners = [outer, ...holes].flat()
  const pieces = ShapeUtils.triangulateShape(outer, holes)
    .map((triangle) => triangle.map((at) => corners[at] as Vector2))
    .map((triangle) => (ShapeUtils.isClockWise(triangle) ? triangle.toReversed() : triangle))
  while (mergeOnce(pieces));
  return pieces.filter((piece) => ShapeUtils.area(piece) > 1e-5)
}
