import { glyphOf } from './glyphs.ts'
import { letterHulls } from './hulls.ts'
import type { HangingLetter } from './line.ts'
import type { Hull } from './planar/hull.ts'
import { PlanarBody } from './planar/planar-body.ts'
import { wholeShapeOf, type Shape } from './planar/touching.ts'
import { poseAt, toStage, type Pose } from './rotation.ts'

const SPIN_DRAG = 0.5

/** A share of a body, on which forces act and which switches feel: a letter, or part of a piece. */
export interface Part extends Shape {
  readonly mass: number
  /** From its body's centre of mass. */
  readonly offset: { x: number; y: number }
  /** A letter has the first of these, and a ball or a domino the second. */
  readonly char?: string
  readonly density?: number
}

export interface Letter extends Part {
  readonly char: string
  readonly scale: number
  readonly pose: Pose
  /** The letters of a welded word share this, and their body. */
  readonly weld?: readonly Letter[]
  /** A dropped letter waits on the line while an earlier one is in its way. */
  state: 'waiting' | 'loose' | 'gone'
}

/** A smaller letter keeps its weight, so that springs, seesaws and dominoes answer it as usual. */
export function createLetter({ char, x, y, scale }: HangingLetter): Letter {
  const glyph = glyphOf(char)
  const { mass } = glyph
  const hulls = letterHulls(glyph, scale)
  const inertia = glyph.inertia * scale * scale
  const body = new PlanarBody({ pose: poseAt(x, y), hulls, mass, inertia, spinDrag: SPIN_DRAG })
  const offset = { x: 0, y: 0 }
  return {
    char,
    scale,
    body,
    hulls: wholeShapeOf(body).hulls,
    mass,
    offset,
    pose: body.pose,
    state: 'waiting',
  }
}

/** One body with the outlines and the weights of all its letters. */
export function createWeld(hanging: readonly HangingLetter[]): Letter[] {
  const sum = (of: (letter: HangingLetter) => number): number =>
    hanging.reduce((total, letter) => total + glyphOf(letter.char).mass * of(letter), 0)
  const mass = sum(() => 1)
  const centre = poseAt(sum(({ x }) => x) / mass, sum(({ y }) => y) / mass)
  const hulls: Hull[] = []
  let inertia = 0
  const parts = hanging.map(({ char, x, y, scale }) => {
    const glyph = glyphOf(char)
    const offset = { x: x - centre.x, y: y - centre.y }
    inertia += glyph.inertia + glyph.mass * (offset.x * offset.x + offset.y * offset.y)
    const own = letterHulls(glyph, scale, offset).map((hull) => hulls.push(hull) - 1)
    return { char, scale, offset, hulls: own, mass: glyph.mass, pose: poseAt(x, y) }
  })
  const body = new PlanarBody({ pose: centre, hulls, mass, inertia, spinDrag: SPIN_DRAG })
  const weld: Letter[] = []
  for (const part of parts) weld.push({ ...part, body, weld, state: 'waiting' })
  return weld
}

/** Brings a welded letter's pose up to date with its word's. */
export function followWeld({ body, offset, pose }: Letter): void {
  Object.assign(pose, body.pose, toStage(body.pose, offset.x, offset.y))
}

/** Letters that start out overlapping would lock together. */
export function isBlocked({ body }: Letter, letters: readonly Letter[]): boolean {
  return letters.some((other) => {
    if (other.state !== 'loose') return false
    other.body.placeHulls()
    return other.body.bounds.isNear(body.bounds, 0)
  })
}
