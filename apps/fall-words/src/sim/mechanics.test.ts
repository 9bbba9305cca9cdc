import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import * as kit from './element-kit.ts'
import { createReplay } from './replay.ts'
import { PHYSICS_VERSION } from './stage.ts'
import { toGrid } from './stroke.ts'

const { balloon, bar, gate, ice, plate, slab, star, water, zone } = kit
const drop = (text, offset, seconds = 0) => ({ tick: 120 * seconds, line: { text, offset } })
const strokeOf = (...points) => points.map(([x, y]) => toGrid({ x, y }))
const floor = bar(-5, 1, 5, 1)
const welded = [{ welded: true }]

function play(level, ...drops) {
  const replay = createReplay(Array.isArray(level) ? { elements: level } : level, drops)
  const facts = []
  while (!replay.isOver) facts.push(...replay.tick())
  const types = facts.map(({ type }) => type)
  const heights = replay.simulation.letters.map(({ pose }) => pose.y)
  return { ...replay.simulation, facts, types, heights, isWon: types.includes('won') }
}

describe('a welded word', () => {
  const banks = [slab(-5, 3, -1.1, 5), slab(1.1, 3, 5, 5)]

  it.each(['PLANK', 'hammock', 'WINDOW'])(
    '%s spans a gap that loose letters fall through',
    (text) => {
      const { heights, types } = play({ elements: banks, words: welded }, drop(text, 11))
      expect(Math.min(...heights)).toBeGreaterThan(5)
      expect(types.at(-1)).toBe('settled')
      expect(Math.min(...play(banks, drop(text, 11)).heights)).toBeLessThan(0)
    },
  )

  it('follows the rule for its turn', () => {
    const level = { elements: [floor], words: [{}, { welded: true }] }
    const { letters } = play(level, drop('AB', 0), drop('CD', 15, 1), drop('EF', 30, 2))
    expect(letters.map(({ weld }) => weld?.length)).toEqual([undefined, undefined, 2, 2, 2, 2])
  })

  it('gives a star only the letter that touches it', () => {
    const level = (only) => ({ elements: [star(-4.5, 8, { only })], words: welded })
    expect(['H', 'M'].map((only) => play(level(only), drop('HAM', 0)).isWon)).toEqual([true, false])
  })
})

describe('floating', () => {
  it('lifts a letter to the ceiling of a zone, and leaves others alone', () => {
    const elements = [floor, ice(-4.5, 9, -1, 6), bar(0, 8, 5, 8), slab(4.7, 1, 5, 8)]
    const lifted = (only) => play([...elements, zone([-0.5, 1, 5, 8], 90, { only })], drop('H', 4))
    expect(lifted('H').heights[0]).toBeGreaterThan(7)
    expect(lifted('H').types.at(-1)).toBe('settled')
    expect(lifted('A').heights[0]).toBeLessThan(2)
  })

  it('keeps light letters and light pieces on water, and sinks heavy letters', () => {
    const raft = kit.domino(3, 3, { width: 2, height: 0.4, density: 0.4 })
    const { heights, pieces, types } = play([floor, water([-5, 1, 5, 5]), raft], drop('iW', 5))
    expect([heights[0] > 4.5, heights[1] < 2, pieces[1].pose.y > 4.7]).toEqual([true, true, true])
    expect(types.at(-1)).toBe('settled')
  })

  it('carries off the letter that takes a balloon', () => {
    const { letters, heights, types } = play([floor, balloon(-4.5, 5)], drop('H', 0))
    expect([letters[0].state, heights[0] > 12, types.at(-1)]).toEqual(['gone', true, 'settled'])
  })
})

describe('a star', () => {
  it('waits for those before it', () => {
    const stars = (top, low) => [star(-4.5, 8, { order: top }), star(-4.5, 4, { order: low })]
    expect([stars(1, 2), stars(2, 1)].map((each) => play(each, drop('H', 0)).isWon)).toEqual([
      true,
      false,
    ])
  })

  it('needs its word in order', () => {
    const spelled = (text) =>
      play([star(-4.5, 5, { spell: 'TOO' })], ...[...text].map((char, at) => drop(char, 0, at)))
        .isWon
    expect(['too', 'TXOO', 'oot', 'to'].map(spelled)).toEqual([true, true, false, false])
  })
})

describe('a switch', () => {
  const stage = (extras, ...more) => [
    plate([-5, 5, -1, 5], 1, extras),
    gate([1, 5, 5, 5], 1),
    star(3, 3),
    ...more,
  ]
  const opens = (elements, ...drops) => play(elements, drop('H', 38), ...drops).isWon

  it('opens a gate under a sleeping letter, if it takes what presses it', () => {
    expect(opens(stage({}), drop('i', 5, 3))).toBe(true)
    expect(opens(stage({ only: 'A' }), drop('i', 5, 3))).toBe(false)
    expect(opens(stage({ only: 'A' }), drop('a', 5, 3))).toBe(true)
    expect(opens(stage({}, kit.ball(-3, 7)))).toBe(true)
  })

  it('weighs the heap on it', () => {
    expect(opens(stage({ weight: 1 }), drop('lit', 3, 3))).toBe(false)
    expect(opens(stage({ weight: 1 }), drop('MOM', 1, 3))).toBe(true)
  })

  it('needs every other switch of its channel', () => {
    expect(opens(stage({}, plate([-0.5, 2, 0.5, 2], 1)), drop('i', 5, 3))).toBe(false)
  })

  it('holds only while pressed, and toggles at each press', () => {
    const slope = (mode) => [plate([-5, 8, -3, 5], 1, { mode, seconds: 1 }), gate([1, 5, 5, 5], 1)]
    const states = ({ facts }) => facts.flatMap((fact) => (fact.type === 'gate' ? fact.isOpen : []))
    expect(states(play(slope('hold'), drop('O', 2)))).toEqual([true, false])
    expect(states(play(slope('latch'), drop('O', 2)))).toEqual([true])
    expect(states(play(slope('toggle'), drop('O', 2), drop('O', 2, 3)))).toEqual([true, false])
  })
})

it('makes a stroke part of the stage, where the level has a pen', () => {
  const drawn = { ...drop('O', 3), stroke: strokeOf([-4.6, 8], [-1, 6]) }
  const elements = [floor, star(2, 1.6, { radius: 1 })]
  expect(play({ elements, pen: { length: 5, kind: 'ice' } }, drawn).isWon).toBe(true)
  expect(play({ elements }, drawn).isWon).toBe(false)
})

it('plays welds, fields, switches and strokes as it always has in this physics version', () => {
  const elements = [
    floor,
    plate([-5, 8, -3, 7], 1, { mode: 'hold', seconds: 1 }),
    plate([-1, 6, 1, 6], 2, { weight: 0.5 }),
    gate([2, 6, 5, 6], 1),
    gate([-3, 3, -1, 3], 2, { open: true }),
    zone([1, 7, 5, 9], 150, { strength: 0.5, channel: 2 }),
    water([-5, 1, 5, 4]),
    balloon(-3, 9, { lift: 0.3 }),
    kit.ball(3, 6),
    kit.domino(0, 2, { density: 0.5 }),
  ]
  const level = { elements, words: [{}, { welded: true }], pen: { length: 3, kind: 'spring' } }
  const first = { ...drop('Floating', 1), stroke: strokeOf([-4, 5], [-2, 4.6]) }
  const { letters, pieces } = play(level, first, drop('WELD', 24, 1))
  const poses = JSON.stringify([...letters, ...pieces].map(({ pose }) => pose))
  const checksum = createHash('sha256').update(poses).digest('hex').slice(0, 16)
  expect([PHYSICS_VERSION, checksum]).toEqual([1, '351ba252c04482b6'])
})
