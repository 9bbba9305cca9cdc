import type { Random } from '@lexicade/engine-core/random'
import {
  arc,
  ball,
  bar,
  belt,
  bridge,
  bumper,
  domino,
  ice,
  path,
  peg,
  seesaw,
  spring,
} from '../../sim/element-kit.ts'
import type { LevelElement } from '../../sim/elements.ts'

/** Where a well-aimed word hangs. It is always near the left edge: a stage is mirrored afterwards. */
export interface Target {
  left: number
  middle: number
  right: number
}

/** A stage without its stars, which go wherever the letters turn out to pass. */
export type Machine = (target: Target, random: Random) => LevelElement[]

const steps = (count: number): number[] => [...Array(count).keys()]

const skiJump: Machine = (_, random) => {
  const radius = random.int(46, 52) / 10
  const wall = random.pick([bumper(4.3, 6.2, 0.6, 8), spring([4.8, 4, 4.8, 7], 7)])
  return [...path(ice, arc(radius - 4.9, 9, radius, 180, 300)), wall]
}

const pegboard: Machine = ({ middle }, random) => {
  const gap = random.int(21, 24) / 10
  return steps(3).flatMap((row) =>
    steps(7)
      .map((column) => middle + (column - 2 - (row % 2) / 2) * gap)
      .filter((x) => Math.abs(x) < 4.7)
      .map((x) => peg(x, 7.4 - 2.3 * row, 0.2 + 0.04 * row)),
  )
}

const trampoline: Machine = ({ left, right }, random) => {
  const y = random.int(30, 42) / 10
  return [
    spring([left - 0.3, y + (right - left) * 0.2, right + 0.3, y], random.int(11, 13)),
    bumper(4.2, 7.6, 0.6, 8),
    ice(4.9, 3, 2.4, 1),
  ]
}

const dominoRun: Machine = ({ left }, random) => {
  const height = random.int(16, 22) / 10
  const dominoes = steps(3).map((at) => domino(2.2 + at, 3, { height, width: 0.3, density: 0.4 }))
  return [...path(ice, [left - 0.4, 8.2, -1, 4.9, 1.1, 4]), bar(1.4, 3, 4.5, 3), ...dominoes]
}

const seesaws: Machine = ({ left, right }, random) => {
  const y = random.int(66, 74) / 10
  return [
    seesaw([left - 0.3, y + 0.5, right + 0.5, y - 0.3], { pivot: -0.7, spring: 9 }),
    seesaw([-1.4, 2.6, 3.4, 3.2], { spring: 3, lips: true }),
    ice(4.8, 5.6, 3.7, 4.2),
  ]
}

const pinball: Machine = ({ middle }, random) => [
  bumper(middle - 0.5, random.int(58, 68) / 10, 0.8, 8),
  bumper(middle + 3, 4.8, 0.7, 9),
  bumper(4, 7, 0.5, 9),
  spring([-4.8, 4, -1.6, 1.4], 11),
  spring([1.6, 1.4, 4.8, 3.4], 11),
]

const ropeBridge: Machine = ({ left, right }, random) => {
  const y = random.int(62, 72) / 10
  return [
    bridge([left - 0.4, y, right + 0.6, y], 0.5, 0.1),
    ...path(ice, arc(-0.6, 6.4, 4.8, 215, 310)),
  ]
}

const conveyors: Machine = ({ left, right }, random) => {
  const y = random.int(74, 80) / 10
  return [
    belt([left - 0.4, y, right + 0.2, y - 0.25 * (right - left)], 6),
    ice(4.9, 5.8, 3.6, 3.9),
    belt([-1.6, 2.4, 3.8, 3.4], -6),
  ]
}

const zigzag: Machine = ({ left, right }, random) => {
  const end = Math.min(right, 0.6)
  const lower = random.pick([ice(4.9, 5.2, -0.6, 2), spring([0.2, 2.2, 4.8, 3.8], 10)])
  return [ice(left - 0.4, 8.4, end, 8.4 - 0.55 * (end - left)), lower, bumper(-3, 1.6, 0.7, 9)]
}

const hopper: Machine = ({ left, middle, right }, random) => {
  const neck = middle + 0.3
  return [
    ice(left - 0.4, 8.2, neck - 1.2, 6),
    ice(Math.max(right, neck + 1.6) + 0.6, 8.2, neck + 1.2, 6),
    bumper(neck - 0.35, 3, 0.8, random.int(8, 10)),
    spring([1, 1.2, 4.8, 2.6], 10),
  ]
}

const bowling: Machine = ({ left }, random) => {
  const balls = steps(3).map((at) => ball(2 + 0.95 * at, 3.3, random.int(32, 44) / 100, 0.3))
  return [
    ...path(ice, [left - 0.4, 8, -2.2, 5, -0.6, 3.8, 1, 3.4]),
    bar(1.2, 3.3, 4.3, 3.3),
    ...balls,
  ]
}

const springSteps: Machine = ({ left }, random) => {
  const power = random.int(7, 9)
  return steps(4).map((at) => {
    const [x, y] = [left - 0.3 + 2.2 * at, 7.4 - 1.8 * at]
    return spring([x, y, Math.min(4.9, x + 2), y - 0.45], power)
  })
}

export const MACHINES: readonly Machine[] = [
  skiJump,
  pegboard,
  trampoline,
  dominoRun,
  seesaws,
  pinball,
  ropeBridge,
  conveyors,
  zigzag,
  hopper,
  bowling,
  springSteps,
]

/** Nothing touches the letters above its ramp, so any word can win it. */
export const plainRamp: Machine = ({ left }) => [ice(left - 0.8, 4.6, 2, 0.8)]

export function mirror(element: LevelElement): LevelElement {
  return {
    ...element,
    x: -element.x,
    ...('angle' in element && { angle: -element.angle }),
    ...('pivot' in element && { pivot: -element.pivot }),
    ...('speed' in element && { speed: -element.speed }),
  }
}
