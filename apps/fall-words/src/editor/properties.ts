import { clamp } from '@lexicade/engine-core/numbers'
import {
  elementSchema,
  LONGEST_SPELL,
  RANGES,
  SWITCH_MODES,
  type LevelElement,
} from '../sim/elements.ts'
import { STAR_RADIUS } from '../sim/stage.ts'

interface Property {
  label: string
  /** With none of `range`, `choices` and `letters`, the property is on or off. */
  range?: readonly [number, number]
  step?: number
  choices?: readonly string[]
  /** It is text of at most this many letters. */
  letters?: number
  /** What it is called where an element may do without it, and does. */
  absent?: string
}

const ranged = (
  label: string,
  range: keyof typeof RANGES,
  step: number,
  absent?: string,
): Property => ({
  label,
  range: RANGES[range],
  step,
  absent,
})

const PROPERTIES = {
  angle: ranged('Angle', 'angle', 5),
  direction: ranged('Direction', 'direction', 15),
  width: ranged('Width', 'width', 0.1),
  height: ranged('Height', 'height', 0.1),
  radius: ranged('Radius', 'radius', 0.05),
  power: ranged('Power', 'power', 1),
  density: ranged('Density', 'density', 0.1),
  sag: ranged('Sag', 'sag', 0.1),
  holds: ranged('Holds', 'holds', 0.1, 'all'),
  pivot: ranged('Pivot', 'pivot', 0.1),
  spring: ranged('Spring', 'spring', 1),
  lips: { label: 'Lips' },
  speed: ranged('Speed', 'speed', 0.5),
  travelX: ranged('Run', 'travel', 0.2),
  travelY: ranged('Rise', 'travel', 0.2),
  period: ranged('Seconds', 'period', 1),
  arms: ranged('Arms', 'arms', 1),
  clockwise: { label: 'Clockwise' },
  strength: ranged('Strength', 'strength', 0.25),
  carries: ranged('Carries', 'carries', 0.01),
  lift: ranged('Lift', 'lift', 0.1),
  channel: ranged('Channel', 'channel', 1, 'none'),
  mode: { label: 'Mode', choices: SWITCH_MODES },
  open: { label: 'Starts open' },
  weight: ranged('Weight', 'weight', 0.1, 'any'),
  seconds: ranged('Timer', 'seconds', 0.25, 'none'),
  only: { label: 'Takes', letters: 26, absent: 'all' },
  spell: { label: 'Spells', letters: LONGEST_SPELL, absent: 'nothing' },
  order: ranged('Order', 'order', 1, 'any'),
  x: ranged('Across', 'x', 0.1),
  y: ranged('Up', 'y', 0.1),
} satisfies Record<string, Property>

export type PropertyName = keyof typeof PROPERTIES
type Value = number | boolean | string | undefined
type Values = Partial<Record<PropertyName, Value>>

const FULL_TURN = 360

function schemaOf({ kind }: LevelElement): Partial<Record<string, { type: string }>> {
  return elementSchema.options.find(({ entries }) => entries.kind.literal === kind)?.entries ?? {}
}

export function propertiesOf(element: LevelElement): PropertyName[] {
  return (Object.keys(PROPERTIES) as PropertyName[]).filter((name) => name in schemaOf(element))
}

export function propertyNamed(name: PropertyName): Property {
  return PROPERTIES[name]
}

export function rawValueOf(element: LevelElement, name: PropertyName): Value {
  const value = (element as Values)[name]
  return element.kind === 'star' && name === 'radius' ? (value ?? STAR_RADIUS) : value
}

/** 0 for a property that the element lacks or does without, and a choice's place in its list. */
export function valueOf(element: LevelElement, name: PropertyName): number {
  const value = rawValueOf(element, name) ?? 0
  return propertyNamed(name).choices?.indexOf(String(value)) ?? Number(value)
}

export function describeProperty(element: LevelElement, name: PropertyName): string {
  const { label, absent } = propertyNamed(name)
  const value = rawValueOf(element, name)
  if (typeof value === 'boolean') return `${label} ${value ? 'on' : 'off'}`
  return `${label} ${value ?? absent}`
}

function changed(element: LevelElement, name: PropertyName, value: Value): LevelElement {
  return rawValueOf(element, name) === value ? element : { ...element, [name]: value }
}

/** Sets a property to the nearest value that a level allows. Other kinds' properties are ignored. */
export function withValue(element: LevelElement, name: PropertyName, wanted: number): LevelElement {
  const { range, step = 1, choices, letters, absent } = propertyNamed(name)
  if (!propertiesOf(element).includes(name) || letters) return element
  if (choices) return changed(element, name, choices.at(wanted % choices.length))
  if (!range) return changed(element, name, wanted > 0)
  const snapped = Number((Math.round(wanted / step) * step).toFixed(2))
  const isOptional = absent && schemaOf(element)[name]?.type === 'optional'
  if (isOptional && snapped <= 0) return changed(element, name, undefined)
  if (name === 'angle' || name === 'direction')
    return changed(element, name, snapped - FULL_TURN * Math.round(snapped / FULL_TURN))
  const [least, most] = element.kind === 'star' && name === 'radius' ? RANGES.size : range
  return changed(element, name, clamp(snapped, least, most))
}

/** Keeps the letters of `text`, as capitals. A word to spell and letters to take exclude each other. */
export function withLetters(element: LevelElement, name: PropertyName, text: string): LevelElement {
  const capitals = text
    .toUpperCase()
    .replace(/[^A-Z]/g, '')
    .slice(0, propertyNamed(name).letters)
  const other = name === 'only' ? 'spell' : 'only'
  return changed(
    capitals ? changed(element, other, undefined) : element,
    name,
    capitals || undefined,
  )
}

export function stepValue(element: LevelElement, name: PropertyName, steps: number): LevelElement {
  return withValue(element, name, valueOf(element, name) + steps * (propertyNamed(name).step ?? 1))
}
