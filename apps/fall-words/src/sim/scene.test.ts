import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import * as kit from './element-kit.ts'
import { elementSchema, RANGES } from './elements.ts'
import { createSimulation } from './simulation.ts'
import { TICKS_PER_SECOND } from './stage.ts'

function run(elements, text, offset, seconds) {
  const simulation = createSimulation({ elements })
  simulation.drop({ text, offset })
  const facts = []
  let highest = -Infinity
  let lowest = Infinity
  for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
    facts.push(...simulation.tick())
    const y = simulation.letters[0]?.pose.y
    if (facts.length > 0) highest = Math.max(highest, y)
    lowest = Math.min(lowest, y)
  }
  const { letters, pieces } = simulation
  return { letter: letters[0]?.pose, pieces, facts, highest, lowest }
}

describe('an element', () => {
  it('that is a spring throws light letters higher than heavy ones', () => {
    const peak = (char) => run([kit.spring([-5, 2, 5, 2], 10)], char, 22, 2).highest
    expect(peak('I')).toBeGreaterThan(peak('E') + 1.5)
    expect(peak('E')).toBeGreaterThan(peak('W') + 0.5)
  })

  it('that is a bridge carries a word, and snaps only past what it holds', () => {
    const bridge = [kit.bridge([-2, 8, 2, 8], 0.5, 0.7)]
    expect(run(bridge, 'lit', 22, 3).lowest).toBeGreaterThan(7)
    const { facts, lowest } = run(bridge, 'WM', 20, 3)
    expect(facts.filter(({ type }) => type === 'snap')).toEqual([{ type: 'snap', element: 0 }])
    expect(lowest).toBeLessThan(0)
  })

  it.each([0.1, 0.5, 1.5])('that is a bridge sagging by %d comes to rest under a word', (sag) => {
    for (const text of ['I', 'lit', 'WM']) {
      const { facts } = run([kit.bridge([-2, 8, 2, 8], sag)], text, 22, 5)
      expect(facts.at(-1)).toEqual({ type: 'settled' })
    }
  })

  it('that is a seesaw tips toward the letter, and springs back if sprung', () => {
    const tilt = (spring, seconds) =>
      run([kit.seesaw([-2, 8, 2, 8], { spring })], 'W', 15, seconds).pieces[0].pose.sin
    expect(tilt(0, 0.8)).toBeGreaterThan(0.3)
    expect(Math.abs(tilt(3, 6))).toBeLessThan(0.05)
  })

  it('that is a belt carries a letter at its speed', () => {
    const xAfter = (seconds) => run([kit.belt([-5, 9, 5, 9], 1.5)], 'H', 2, seconds).letter.x
    expect(xAfter(3) - xAfter(2)).toBeCloseTo(1.5, 1)
  })

  it('that moves does so before any drop, and returns each period', () => {
    const movers = [kit.slider([0, 5, 2, 5], [2, 1], 2), kit.spinner(0, 2, { period: 4 })]
    const posesAt = (seconds) => run(movers, '', 0, seconds).pieces.map(({ pose }) => pose)
    expect(posesAt(1)).toMatchObject([
      { x: 3, y: 6 },
      { cos: 0, sin: -1 },
    ])
    expect(posesAt(4)).toEqual(posesAt(0))
  })

  it('that is loose stays where it was put while letters fall past', () => {
    const loose = [kit.bar(0, 3, 4, 3), kit.domino(1, 3), kit.ball(3, 3), kit.seesaw([0, 7, 3, 7])]
    const posesAt = (seconds) => run(loose, 'I', 0, seconds).pieces.map(({ pose }) => pose)
    const close = ({ x, y, sin }) => ({
      x: expect.closeTo(x),
      y: expect.closeTo(y),
      sin: expect.closeTo(sin),
    })
    expect(posesAt(3)).toMatchObject(posesAt(0).map(close))
  })
})

it('keeps every pose finite and ends the attempt, whatever the editor builds', () => {
  const number = (name) => fc.double({ min: RANGES[name][0], max: RANGES[name][1], noNaN: true })
  const whole = (name) => fc.integer({ min: RANGES[name][0], max: RANGES[name][1] })
  const kinds = 'platform ice peg bumper spring domino ball bridge seesaw belt slider spinner'
  const element = fc.record({
    ...Object.fromEntries(Object.keys(RANGES).map((name) => [name, number(name)])),
    ...Object.fromEntries(['angle', 'period', 'arms'].map((name) => [name, whole(name)])),
    kind: fc.constantFrom(...kinds.split(' ')),
    travelX: number('travel'),
    travelY: number('travel'),
    lips: fc.boolean(),
    clockwise: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.array(element, { minLength: 4, maxLength: 8 }), (drafts) => {
      const elements = drafts.map((draft) => v.parse(elementSchema, draft))
      const { letter, pieces, facts } = run(elements, 'Words', 14, 12)
      const numbers = [letter, ...pieces.map(({ pose }) => pose)].flatMap(Object.values)
      expect(numbers.every((value) => Math.abs(value) < 1000)).toBe(true)
      expect(facts.filter(({ type }) => /settled|timed-out/.test(type))).toHaveLength(1)
    }),
    { numRuns: 25 },
  )
})
