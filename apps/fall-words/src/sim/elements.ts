import * as v from 'valibot'
import { BUILD_TOP, STAGE } from './stage.ts'

/** The least and greatest value of each number in an element, for the schema and the editor. */
export const RANGES = {
  x: [STAGE.left, STAGE.right],
  y: [STAGE.bottom, BUILD_TOP],
  width: [0.1, 12],
  height: [0.1, 12],
  radius: [0.05, 3],
  angle: [-360, 360],
  power: [4, 20],
  density: [0.2, 10],
  sag: [0.1, 3],
  holds: [0.1, 10],
  pivot: [-1, 1],
  spring: [0, 50],
  speed: [-6, 6],
  travel: [-10, 10],
  period: [2, 10],
  arms: [1, 6],
} as const

function ranged(name: keyof typeof RANGES): v.GenericSchema<number> {
  const [least, most] = RANGES[name]
  const message = `An element’s ${name} must be a number from ${least} to ${most}.`
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message))
}

function whole(name: keyof typeof RANGES): v.GenericSchema<number> {
  return v.pipe(ranged(name), v.integer(`An element’s ${name} must be a whole number.`))
}

/** Every element is placed by its middle. Angles are whole degrees, anticlockwise. */
const point = { x: ranged('x'), y: ranged('y') }
const disc = { ...point, radius: ranged('radius') }
const span = { ...point, width: ranged('width'), angle: whole('angle') }
const box = { ...span, height: ranged('height') }

export const elementSchema = v.variant(
  'kind',
  [
    v.object({ kind: v.literal('star'), ...point }),
    v.object({ kind: v.literal('platform'), ...box }),
    /** A platform on which every letter slides. */
    v.object({ kind: v.literal('ice'), ...box }),
    v.object({ kind: v.literal('peg'), ...disc }),
    /** Bumpers and springs launch an average letter at the speed `power`, and light ones faster. */
    v.object({ kind: v.literal('bumper'), ...disc, power: ranged('power') }),
    v.object({ kind: v.literal('spring'), ...box, power: ranged('power') }),
    /** Dominoes and balls are dynamic bodies. Letters have density 1. */
    v.object({ kind: v.literal('domino'), ...box, density: ranged('density') }),
    v.object({ kind: v.literal('ball'), ...disc, density: ranged('density') }),
    /** Planks slung between two ends. It snaps under letters that weigh more than `holds`. */
    v.object({
      kind: v.literal('bridge'),
      ...span,
      sag: ranged('sag'),
      holds: v.optional(ranged('holds')),
    }),
    /**
     * A plank on a pin, which is at `pivot`: -1 is its left end and 1 its right. A `spring` carries
     * its weight and pulls it back to `angle`; at 0 it swings freely. `lips` turn up its ends.
     */
    v.object({
      kind: v.literal('seesaw'),
      ...span,
      pivot: ranged('pivot'),
      spring: ranged('spring'),
      lips: v.boolean(),
    }),
    /** A conveyor, whose top runs to the right at `speed`. */
    v.object({ kind: v.literal('belt'), ...box, speed: ranged('speed') }),
    /** Goes by (`travelX`, `travelY`) and back again every `period` seconds. */
    v.object({
      kind: v.literal('slider'),
      ...box,
      travelX: ranged('travel'),
      travelY: ranged('travel'),
      period: whole('period'),
    }),
    /** Turns once every `period` seconds. `radius` is the length of an arm. */
    v.object({
      kind: v.literal('spinner'),
      ...disc,
      angle: whole('angle'),
      arms: whole('arms'),
      period: whole('period'),
      clockwise: v.boolean(),
    }),
  ],
  'The level has an element of an unknown kind.',
)

export type LevelElement = v.InferOutput<typeof elementSchema>
export type ElementOf<Kind extends LevelElement['kind']> = Extract<LevelElement, { kind: Kind }>
