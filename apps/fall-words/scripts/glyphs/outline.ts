import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { create, type Font, type Glyph } from 'fontkit'

export type Point = readonly [x: number, y: number]
/** A closed contour. Outer ones run anticlockwise, and holes clockwise. */
export type Ring = readonly Point[]

const STEPS_PER_CURVE = 5

const subsets = ['latin', 'latin-ext'].map((subset) => {
  const file = `@fontsource/m-plus-rounded-1c/files/m-plus-rounded-1c-${subset}-500-normal.woff`
  return create(readFileSync(createRequire(import.meta.url).resolve(file))) as Font
})

function findGlyph(char: string): Glyph {
  const code = char.charCodeAt(0)
  const font = subsets.find((subset) => subset.hasGlyphForCodePoint(code))
  if (!font) throw new RangeError(`The typeface has no “${char}”.`)
  return font.glyphForCodePoint(code)
}

const capHeight = findGlyph('H').bbox.maxY

function flattenCurve(from: Point, control: Point, to: Point): Point[] {
  return Array.from({ length: STEPS_PER_CURVE }, (_, step) => {
    const t = (step + 1) / STEPS_PER_CURVE
    const along = (axis: 0 | 1): number =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis]
    return [along(0), along(1)]
  })
}

export function edgesOf(ring: Ring): [Point, Point][] {
  return ring.map((point, at) => [point, ring[(at + 1) % ring.length] ?? point])
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)
}

/** A letter's contours in cap heights, measured from its origin on the baseline. */
export function outlineOf(char: string): Ring[] {
  const rings: Point[][] = []
  for (const { command, args } of findGlyph(char).path.commands) {
    const [x = 0, y = 0, endX = 0, endY = 0] = args.map((units) => units / capHeight)
    const ring = rings.at(-1) ?? []
    if (command === 'moveTo') rings.push([[x, y]])
    if (command === 'lineTo') ring.push([x, y])
    if (command === 'quadraticCurveTo') {
      ring.push(...flattenCurve(ring.at(-1) ?? [x, y], [x, y], [endX, endY]))
    }
  }
  return rings.map((ring) =>
    edgesOf(ring)
      .filter(([from, to]) => distance(from, to) > 1e-6)
      .map(([from]) => from)
      .toReversed(),
  )
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const edgeX = to[0] - from[0]
  const edgeY = to[1] - from[1]
  const x = point[0] - from[0]
  const y = point[1] - from[1]
  const t = Math.min(1, Math.max(0, (x * edgeX + y * edgeY) / (edgeX ** 2 + edgeY ** 2 || 1)))
  return Math.sqrt((x - t * edgeX) ** 2 + (y - t * edgeY) ** 2)
}

/** Area, centre of mass and moment of inertia about that centre, at density 1. */
export function massOf(rings: readonly Ring[]): { area: number; centre: Point; inertia: number } {
  let [area, momentX, momentY, inertia] = [0, 0, 0, 0]
  for (const [[ax, ay], [bx, by]] of rings.flatMap(edgesOf)) {
    const cross = ax * by - bx * ay
    area += cross / 2
    momentX += ((ax + bx) * cross) / 6
    momentY += ((ay + by) * cross) / 6
    inertia += (cross * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by)) / 12
  }
  return {
    area,
    centre: [momentX / area, momentY / area],
    inertia: inertia - (momentX ** 2 + momentY ** 2) / area,
  }
}
