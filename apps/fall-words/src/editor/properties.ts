import { RANGES, type LevelElement } from '../sim/elements.ts'

interface Property {
  label: string
  /** Without a range, the property is on or off. */
  range?: readonly [number, number]
  step: number
}

const ranged = (label: string, range: keyof typeof RANGES, step: number): Property => ({
  label,
  range: RANGES[range],
  step,
})

const PROPERTIES = {
  angle: ranged('Angle', 'angle', 5),
  width: ranged('Width', 'width', 0.1),
  height: ranged('Height', 'height', 0.1),
  radius: ranged('Radius', 'radius', 0.05),
  power: ranged('Power', 'power', 1),
  density: ranged('Density', 'density', 0.1),
  sag: ranged('Sag', 'sag', 0.1),
  holds: ranged('Holds', 'holds', 0.1),
  pivot: ranged('Pivot', 'pivot', 0.1),
  spring: ranged('Spring', 'spring', 1),
  lips: { label: 'Lips', step: 1 },
  speed: ranged('Speed', 'speed', 0.5),
  travelX: ranged('Run', 'travel', 0.2),
  travelY: ranged('Rise', 'travel', 0.2),
  period: ranged('Seconds', 'period', 1),
  arms: ranged('Arms', 'arms', 1),
  clockwise: { label: 'Clockwise', step: 1 },
  x: ranged('Across', 'x', 0.1),
  y: ranged('Up', 'y', 0.1),
} satisfies Record<string, Property>

export type PropertyName = keyof typeof PROPERTIES
type Values = Partial<Record<PropertyName, number | boolean>>

const FULL_TURN = 360

export function propertiesOf(element: LevelElement): PropertyName[] {
  const names = Object.keys(PROPERTIES) as PropertyName[]
  return names.filter((name) => name in element || (name === 'holds' && element.kind === 'bridge'))
}

/** 0 for a property that the element lacks, and for a bridge that holds any weight. */
export function valueOf(element: LevelElement, name: PropertyName): number {
  return Number((element as Values)[name] ?? 0)
}

export function describeProperty(element: LevelElement, name: PropertyName): string {
  const { label, range }: Property = PROPERTIES[name]
  const value = valueOf(element, name)
  if (!range) return `${label} ${value ? 'on' : 'off'}`
  return `${label} ${name === 'holds' && value === 0 ? 'all' : value}`
}

/** Sets a property to the nearest value that a level allows. Other kinds' properties are ignored. */
export function withValue(element: LevelElement, name: PropertyName, wanted: number): LevelElement {
  if (!propertiesOf(element).includes(name)) return element
  const { range, step }: Property = PROPERTIES[name]
  const changed = (value: Values[PropertyName]): LevelElement =>
    (element as Values)[name] === value ? element : { ...element, [name]: value }
  if (!range) return changed(wanted > 0)
  const snapped = Number((Math.round(wanted / step) * step).toFixed(2))
  if (name === 'holds' && snapped <= 0) return changed(undefined)
  if (name === 'angle') return changed(snapped - FULL_TURN * Math.round(snapped / FULL_TURN))
  return changed(Math.min(range[1], Math.max(range[0], snapped)))
}

export function stepValue(element: LevelElement, name: PropertyName, steps: number): LevelElement {
  return withValue(element, name, valueOf(element, name) + steps * PROPERTIES[name].step)
}
