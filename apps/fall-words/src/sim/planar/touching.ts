import { Bounds } from './bounds.ts'
import { CORNER_SIZE, Probe, type Outline } from './outline.ts'
import type { PlanarBody } from './planar-body.ts'

/** Some of a body's hulls, by index. */
export interface Shape {
  readonly body: PlanarBody
  readonly hulls: readonly number[]
}

const TOUCHING_GAP = 0.06
const probe = new Probe()
const box = new Bounds()
const otherBox = new Bounds()

export function wholeShapeOf(body: PlanarBody): Shape {
  return { body, hulls: [...body.outline.surfaces.keys()] }
}

export function touchesDisc(
  { body, hulls }: Shape,
  centre: { x: number; y: number },
  radius: number,
): boolean {
  if (!body.bounds.isNearPoint(centre, radius)) return false
  body.placeHulls()
  probe.x = centre.x
  probe.y = centre.y
  for (const hull of hulls) {
    body.outline.measure(hull, probe)
    if (probe.gap <= radius) return true
  }
  return false
}

/** From the nearest corner of `hull` to the surface of `other`. */
function gapBetween(outline: Outline, hull: number, others: Outline, other: number): number {
  const end = outline.firstCornerOf(hull + 1)
  let nearest = Infinity
  for (let corner = outline.firstCornerOf(hull); corner < end; corner += CORNER_SIZE) {
    probe.x = outline.xOf(corner)
    probe.y = outline.yOf(corner)
    others.measure(other, probe)
    nearest = Math.min(nearest, probe.gap - outline.radiusOf(hull))
  }
  return nearest
}

/** A negative `gap` asks whether they overlap by that much. */
export function touches(first: Shape, second: Shape, gap = TOUCHING_GAP): boolean {
  if (!first.body.bounds.isNear(second.body.bounds, TOUCHING_GAP)) return false
  first.body.placeHulls()
  second.body.placeHulls()
  const [outline, others] = [first.body.outline, second.body.outline]
  return first.hulls.some((hull) => {
    outline.readBounds(hull, box)
    return second.hulls.some((other) => {
      others.readBounds(other, otherBox)
      return (
        box.isNear(otherBox, TOUCHING_GAP) &&
        (gapBetween(outline, hull, others, other) <= gap ||
          gapBetween(others, other, outline, hull) <= gap)
      )
    })
  })
}
