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
  size: [0.2, 1],
  order: [1, 9],
  channel: [1, 4],
  weight: [0.1, 10],
  seconds: [0.25, 8],
  direction: [-360, 360],
  strength: [0, 3],
  carries: [0.1, 1],
  lift: [0.1, 2],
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
const area = { ...point, width: ranged('width'), height: ranged('height') }

export const LONGEST_SPELL = 6
export const SWITCH_MODES = ['latch', 'hold', 'toggle'] as const

function capitals(most: number): v.GenericSchema<string> {
  const message = `An element’s letters must be from 1 to ${most} of the capitals A to Z.`
  return v.pipe(v.string(message), v.regex(/^[A-Z]+$/, message), v.maxLength(most, message))
}

/** It answers `only` these letters, in either case. */
const filter = { only: v.optional(capitals(26)) }
/** Or it needs the letters of `spell` to arrive one after another. */
const lock = { ...filter, spell: v.optional(capitals(LONGEST_SPELL)) }
/** With a channel, it works only while that channel's switches are on. */
const wired = { channel: v.optional(whole('channel')) }

export const elementSchema = v.variant(
  'kind',
  [
    /** One with an `order` waits until those with a lower one have been collected. */
    v.object({
      kind: v.literal('star'),
      ...point,
      ...lock,
      radius: v.optional(ranged('size')),
      order: v.optional(whole('order')),
    }),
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
    /**
     * A solid plate. A press turns it on for good (`latch`), until `seconds` after the press ends
     * (`hold`), or on and off by turns (`toggle`). With `weight`, a press must be that heavy.
     */
    v.object({
      kind: v.literal('switch'),
      ...box,
      ...lock,
      channel: whole('channel'),
      mode: v.picklist(SWITCH_MODES, 'A switch must latch, hold or toggle.'),
      weight: v.optional(ranged('weight')),
      seconds: v.optional(ranged('seconds')),
    }),
    /** It opens while its channel is on. One that starts `open` shuts instead. */
    v.object({ kind: v.literal('gate'), ...box, channel: whole('channel'), open: v.boolean() }),
    /** Gravity here pulls toward `direction`, where 90 is up, at `strength` times the usual. */
    v.object({
      kind: v.literal('zone'),
      ...area,
      ...filter,
      ...wired,
      direction: whole('direction'),
      strength: ranged('strength'),
    }),
    /** Letters that weigh up to `carries` float in it, as do pieces with a density up to 1. */
    v.object({ kind: v.literal('water'), ...area, ...wired, carries: ranged('carries') }),
    /** The first letter to touch it takes it, and is pulled up by the weight `lift`. */
    v.object({ kind: v.literal('balloon'), ...point, ...filter, lift: ranged('lift') }),
  ],
  'The level has an element of an unknown kind.',
)

export type LevelElement = v.InferOutput<typeof elementSchema>
export type ElementOf<Kind extends LevelElement['kind']> = Extract<LevelElement, { kind: Kind }>
