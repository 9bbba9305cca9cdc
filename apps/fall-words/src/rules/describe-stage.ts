import type { Level } from '../content/level.ts'
import type { ElementOf, LevelElement } from '../sim/elements.ts'
import { GRID_STEP, STAGE } from '../sim/stage.ts'
import { describeRules, spellOut } from './describe-rules.ts'

const DIRECTIONS = [
  'right',
  'up and right',
  'up',
  'up and left',
  'left',
  'down and left',
  'down',
  'down and right',
]

const steps = (length: number): number => Math.round(length / GRID_STEP)
export const stepsAcross = (x: number): number => steps(x - STAGE.left)

export function describePosition({ x, y }: Pick<LevelElement, 'x' | 'y'>): string {
  return `${stepsAcross(x)} across, ${steps(y)} up`
}

function describeSwitch({ channel, mode, seconds, weight, spell }: ElementOf<'switch'>): string {
  const modes = {
    latch: 'stays on',
    hold: `is on while pressed${seconds ? ` and for ${seconds} seconds more` : ''}`,
    toggle: 'flips at each press',
  }
  return `on channel ${channel}, ${modes[spell ? 'latch' : mode]}${weight ? `, needs a weight of ${weight}` : ''}`
}

function describeEffect(element: LevelElement): string | false | undefined {
  switch (element.kind) {
    case 'star':
      return element.order !== undefined && `number ${element.order} in order`
    case 'switch':
      return describeSwitch(element)
    case 'gate':
      return `${element.open ? 'open, and shut' : 'opened'} by channel ${element.channel}`
    case 'zone':
      return element.strength === 0
        ? 'with no gravity'
        : `where gravity pulls ${DIRECTIONS.at(Math.round(element.direction / 45) % 8)}`
    case 'water':
      return `where letters that weigh up to ${element.carries} float`
    case 'balloon':
      return 'lifts the first letter to touch it'
    default:
      return undefined
  }
}

export function describeElement(element: LevelElement): string {
  const isField = element.kind === 'zone' || element.kind === 'water'
  return [
    `${element.kind} at ${describePosition(element)}`,
    'width' in element && `${steps(element.width)} long`,
    isField
      ? `${steps(element.height)} high`
      : 'width' in element && `turned ${element.angle} degrees`,
    describeEffect(element),
    isField && element.channel && `while channel ${element.channel} is on`,
    'only' in element && element.only && `takes only ${spellOut(element.only)}`,
    'spell' in element && element.spell && `needs ${spellOut(element.spell)} in that order`,
  ]
    .filter(Boolean)
    .join(', ')
}

/** The stage and its rules in words. Places are in the steps by which the arrow keys move the line. */
export function describeLevel(level: Level): string {
  const starsFirst = [...level.elements].sort(
    (a, b) => Number(b.kind === 'star') - Number(a.kind === 'star'),
  )
  const stage = `The stage is ${stepsAcross(STAGE.right)} steps across. It holds: ${starsFirst.map(describeElement).join('; ')}.`
  return [stage, ...describeRules(level)].join(' ')
}
