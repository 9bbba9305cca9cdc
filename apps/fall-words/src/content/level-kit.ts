import type { ElementOf, LevelElement } from './level-elements.ts'

/** Shorthand for writing levels. Straight things are given by their two ends. */
type Ends = [fromX: number, fromY: number, toX: number, toY: number]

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

export function star(x: number, y: number): LevelElement {
  return { kind: 'star', x, y }
}

export function bar(...ends: Ends): LevelElement {
  return { kind: 'platform', ...beam(...ends) }
}

export function ice(...ends: Ends): LevelElement {
  return { kind: 'ice', ...beam(...ends) }
}

export function peg(x: number, y: number, radius = 0.1): LevelElement {
  return { kind: 'peg', x, y, radius }
}
