import { fromTriangles } from '@lexicade/engine-core/modelling'
import { ShapeUtils, Vector2, type BufferGeometry, type Vector3Tuple } from 'three'
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'

/** A side whose normal points further up the screen than this is hidden, and is left out. */
const MAX_FACING_AWAY = 0.3

/** A letter one unit thick, with no underside. */
export interface Glyph {
  top: BufferGeometry
  sides: BufferGeometry
}

/** Reads a typeface outline, such as `m 0 0 l 9 0 q 0 9 9 9`. Each curve becomes two segments. */
function contoursOf(outline: string, scale: number): Vector2[][] {
  const contours: Vector2[][] = []
  for (const [, command, numbers = ''] of outline.matchAll(/([mlq]) ([^mlq]+)/g)) {
    const [x = 0, y = 0, controlX = 0, controlY = 0] = numbers.split(' ').map(Number)
    if (command === 'm') contours.push([])
    const contour = contours.at(-1) ?? []
    const start = contour.at(-1)
    const end = new Vector2(x, y).multiplyScalar(scale)
    if (command === 'q' && start) {
      const control = new Vector2(controlX, controlY).multiplyScalar(scale)
      contour.push(start.clone().lerp(end, 0.5).lerp(control, 0.5))
    }
    if (!contour[0]?.equals(end)) contour.push(end)
  }
  return contours
}

function encloses(contour: readonly Vector2[], { x, y }: Vector2): boolean {
  const crossings = edgesOf(contour).filter(
    ([from, to]) =>
      from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x),
  )
  return crossings.length % 2 === 1
}

function edgesOf(contour: readonly Vector2[]): [Vector2, Vector2][] {
  return contour.map((from, index) => [from, contour[(index + 1) % contour.length] ?? from])
}

function topOf(contours: Vector2[][]): Vector3Tuple[] {
  // TrueType draws solids clockwise, and their holes the other way.
  const solids = contours
    .filter((contour) => ShapeUtils.isClockWise(contour))
    .sort((first, second) => ShapeUtils.area(second) - ShapeUtils.area(first))
  const smallestAround = (hole: Vector2[]): Vector2[] | undefined =>
    solids.find((solid) => hole.every((point) => encloses(solid, point)))
  return solids.flatMap((solid) => {
    const holes = contours.filter(
      (each) => !solids.includes(each) && smallestAround(each) === solid,
    )
    const points = [solid, ...holes].flat()
    const corners = ShapeUtils.triangulateShape(solid, holes).flat()
    return corners.map((index): Vector3Tuple => [points[index]?.x ?? 0, points[index]?.y ?? 0, 1])
  })
}

function sidesOf(contours: Vector2[][]): Vector3Tuple[] {
  return contours
    .flatMap(edgesOf)
    .filter(([from, to]) => to.x - from.x < MAX_FACING_AWAY * from.distanceTo(to))
    .flatMap(([from, to]): Vector3Tuple[] => [
      [from.x, from.y, 0],
      [from.x, from.y, 1],
      [to.x, to.y, 0],
      [to.x, to.y, 0],
      [from.x, from.y, 1],
      [to.x, to.y, 1],
    ])
}

/**
 * Extrudes one outline of a typeface JSON file. three's `TextGeometry` gives the same shape with
 * twice the triangles, and its curve classes would take the game past its download budget.
 */
export function modelGlyph(outline: string, scale: number): Glyph {
  const contours = contoursOf(outline, scale)
  return {
    top: mergeVertices(fromTriangles(topOf(contours))),
    sides: mergeVertices(fromTriangles(sidesOf(contours))),
  }
}
