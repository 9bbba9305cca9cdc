import type { ElementOf, LevelElement } from './elements.ts'
import { cosOf, sinOf } from './rotation.ts'

/** Shorthand for writing levels. Straight things are given by their two ends. */
type Ends = [fromX: number, fromY: number, toX: number, toY: number]
type Extras<Kind extends LevelElement['kind']> = Partial<ElementOf<Kind>>

const THICKNESS = 0.24

const toHundredths = (value: number): number => Math.round(value * 100) / 100

/** Rounds, so that the result does not depend on an engine's trigonometry. */
function span(...[fromX, fromY, toX, toY]: Ends): Record<'x' | 'y' | 'width' | 'angle', number> {
  return {
    x: toHundredths((fromX + toX) / 2),
    y: toHundredths((fromY + toY) / 2),
    width: toHundredths(Math.hypot(toX - fromX, toY - fromY)),
    angle: Math.round((Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI),
  }
}

/** Reaches a little past both ends, so that bars that share an end join neatly. */
function beam(...ends: Ends): Omit<ElementOf<'platform'>, 'kind'> {
  const { width, ...place } = span(...ends)
  return { ...place, width: toHundredths(width + THICKNESS / 2), height: THICKNESS }
}

function area(...[left, bottom, right, top]: Ends): Record<'x' | 'y' | 'width' | 'height', number> {
  const { x, y } = span(left, bottom, right, top)
  return { x, y, width: toHundredths(right - left), height: toHundredths(top - bottom) }
}

export function star(x: number, y: number, extras: Extras<'star'> = {}): LevelElement {
  return { kind: 'star', x, y, ...extras }
}

export function bar(...ends: Ends): LevelElement {
  return { kind: 'platform', ...beam(...ends) }
}

export function ice(...ends: Ends): LevelElement {
  return { kind: 'ice', ...beam(...ends) }
}

/** Joins each point to the next: x, y, x, y and so on. */
export function path(segment: (...ends: Ends) => LevelElement, points: number[]): LevelElement[] {
  return Array.from({ length: points.length / 2 - 1 }, (_, at) =>
    segment(...(points.slice(2 * at, 2 * at + 4) as Ends)),
  )
}

/** An upright platform, by its left, bottom, right and top. */
export function slab(...sides: Ends): LevelElement {
  return { kind: 'platform', ...area(...sides), angle: 0 }
}

export function peg(x: number, y: number, radius = 0.1): LevelElement {
  return { kind: 'peg', x, y, radius }
}

export function bumper(x: number, y: number, radius: number, power = 10): LevelElement {
  return { kind: 'bumper', x, y, radius, power }
}

export function spring(ends: Ends, power = 10): LevelElement {
  return { kind: 'spring', ...beam(...ends), power }
}

/** Stands on a bar whose middle is at the height `floor`. */
export function domino(x: number, floor: number, extras: Extras<'domino'> = {}): LevelElement {
  const { height = 2 } = extras
  const y = toHundredths(floor + THICKNESS / 2 + height / 2)
  return { kind: 'domino', x, y, width: 0.4, height, angle: 0, density: 1.5, ...extras }
}

/** Rests on a bar whose middle is at the height `floor`. */
export function ball(x: number, floor: number, radius = 0.4, density = 1): LevelElement {
  return { kind: 'ball', x, y: toHundredths(floor + THICKNESS / 2 + radius), radius, density }
}

export function bridge(ends: Ends, sag: number, holds?: number): LevelElement {
  return { kind: 'bridge', ...span(...ends), sag, ...(holds && { holds }) }
}

export function seesaw(ends: Ends, extras: Extras<'seesaw'> = {}): LevelElement {
  return { kind: 'seesaw', ...span(...ends), pivot: 0, spring: 0, lips: false, ...extras }
}

/** A plank hinged at its first end, and held there by a spring of this stiffness. */
export function flap(ends: Ends, stiffness: number): LevelElement {
  return seesaw(ends, { pivot: -1, spring: stiffness })
}

export function belt(ends: Ends, speed: number): LevelElement {
  return { kind: 'belt', ...span(...ends), height: 0.36, speed }
}

export function slider(ends: Ends, travel: [number, number], period: number): LevelElement {
  return { kind: 'slider', ...beam(...ends), travelX: travel[0], travelY: travel[1], period }
}

export function spinner(x: number, y: number, extras: Extras<'spinner'> = {}): LevelElement {
  const defaults = { radius: 1.5, angle: 0, arms: 4, period: 6, clockwise: true }
  return { kind: 'spinner', x, y, ...defaults, ...extras }
}

/** A switch, which latches unless told otherwise. */
export function plate(ends: Ends, channel: number, extras: Extras<'switch'> = {}): LevelElement {
  return { kind: 'switch', ...beam(...ends), channel, mode: 'latch', ...extras }
}

export function gate(ends: Ends, channel: number, extras: Extras<'gate'> = {}): LevelElement {
  return { kind: 'gate', ...beam(...ends), channel, open: false, ...extras }
}

/** By its left, bottom, right and top. */
export function zone(sides: Ends, direction: number, extras: Extras<'zone'> = {}): LevelElement {
  return { kind: 'zone', ...area(...sides), direction, strength: 1, ...extras }
}

/** By its left, bottom, right and top. It needs no walls, but looks better with them. */
export function water(sides: Ends, carries = 0.25, extras: Extras<'water'> = {}): LevelElement {
  return { kind: 'water', ...area(...sides), carries, ...extras }
}

export function balloon(x: number, y: number, extras: Extras<'balloon'> = {}): LevelElement {
  return { kind: 'balloon', x, y, lift: 0.8, ...extras }
}

/** A bowl whose floor is centred on (`x`, `y`), with a star in it. */
export function starCup(
  x: number,
  y: number,
  width = 1.4,
  extras?: Extras<'star'>,
): LevelElement[] {
  const [left, right] = [x - width / 2, x + width / 2]
  const rim = y + 0.9
  return [
    ...path(bar, [left - 0.3, rim, left, y, right, y, right + 0.3, rim]),
    star(x, y + 0.55, extras),
  ]
}

/** Two ice slopes that narrow to a clear `gap` at (`x`, `y`). */
export function funnel(x: number, y: number, gap: number, flare = 0.35): LevelElement[] {
  const neck = (gap + THICKNESS) / 2
  return [-1, 1].map((side) => ice(x + side * (neck + flare), y + 1, x + side * neck, y))
}

/** A gable, steep enough to shed letters, whose ridge is at (`x`, `y`). */
export function roof(x: number, y: number, reach = 1): LevelElement[] {
  const eaves = y - 0.75 * reach
  return path(bar, [x - reach, eaves, x, y, x + reach, eaves])
}

/** Points for `path`, round part of a circle. Angles are in degrees. */
export function arc(x: number, y: number, radius: number, from: number, to: number): number[] {
  const steps = Math.ceil(Math.abs(to - from) / 15)
  return Array.from({ length: steps + 1 }, (_, step) => {
    const degrees = from + ((to - from) * step) / steps
    return [x + radius * cosOf(degrees), y + radius * sinOf(degrees)]
  }).flat()
}

/** A funnel with a neck that only I, i and l slip through. */
export function slot(x: number, y: number): LevelElement[] {
  return [-1, 1].flatMap((side) =>
    path(ice, [x + side * 0.65, y + 1, x + side * 0.26, y, x + side * 0.26, y - 0.5]),
  )
}

export function cloud(x: number, y: number): LevelElement[] {
  return [peg(x - 0.9, y - 0.15, 0.55), peg(x, y, 0.8), peg(x + 0.9, y - 0.15, 0.55)]
}

/** A slot above a closed body, with a star inside. */
export function bottle(x: number, y: number): LevelElement[] {
  const body = [-0.3, 0.6, -0.9, 1.4, -0.9, 3.2, 0.9, 3.2, 0.9, 1.4, 0.3, 0.6]
  const points = body.map((value, at) => (at % 2 === 0 ? x + value : y - value))
  return [...slot(x, y), ...path(bar, points), star(x, y - 2)]
}
