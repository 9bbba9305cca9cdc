import { glyphOf } from './glyphs.ts'
import { letterHulls } from './hulls.ts'
import type { HangingLetter } from './line.ts'
import { PlanarBody } from './planar/planar-body.ts'
import { STAR_RADIUS } from './stage.ts'

const SPIN_DRAG = 0.5
const unusedNormal = { x: NaN, y: NaN }

export interface Letter {
  readonly char: string
  readonly scale: number
  readonly body: PlanarBody
  readonly pose: PlanarBody['pose']
  /** A dropped letter waits on the line while an earlier one is in its way. */
  state: 'waiting' | 'loose' | 'gone'
}

/** A smaller letter keeps its weight, so that springs, seesaws and dominoes answer it as usual. */
export function createLetter({ char, x, y, scale }: HangingLetter): Letter {
  const glyph = glyphOf(char)
  const body = new PlanarBody({
    pose: { x, y, cos: 1, sin: 0 },
    hulls: letterHulls(glyph, scale),
    mass: glyph.mass,
    inertia: glyph.inertia * scale * scale,
    spinDrag: SPIN_DRAG,
  })
  return { char, scale, body, pose: body.pose, state: 'waiting' }
}

/** Letters that start out overlapping would lock together. */
export function isBlocked({ body }: Letter, letters: readonly Letter[]): boolean {
  return letters.some((other) => {
    if (other.state !== 'loose') return false
    other.body.placeHulls()
    return other.body.bounds.isNear(body.bounds, 0)
  })
}

export function touchesStar({ body }: Letter, star: { x: number; y: number }): boolean {
  if (!body.bounds.isNearPoint(star, STAR_RADIUS)) return false
  body.placeHulls()
  for (const hull of body.hulls) if (hull.gapTo(star, unusedNormal) <= STAR_RADIUS) return true
  return false
}
