import { createHash } from 'node:crypto'
import { createFixedStep } from '@lexicade/engine-core/fixed-step'
import { createRandom, seedRandom } from '@lexicade/engine-core/random'
import { describe, expect, it } from 'vitest'
import * as kit from './element-kit.ts'
import { LETTERS } from './glyphs.ts'
import { createReplay, wins } from './replay.ts'
import { createSimulation } from './simulation.ts'
import { PHYSICS_VERSION, TICKS_PER_SECOND } from './stage.ts'

const { bar, slab, star } = kit
const drop = (text, offset, tick = 0) => ({ tick, line: { text, offset } })
const posesOf = ({ letters, pieces }) => [...letters, ...pieces].map(({ pose }) => ({ ...pose }))

function play(elements, drops) {
  const replay = createReplay({ elements }, drops)
  const facts = []
  while (!replay.isOver) facts.push(...replay.tick())
  return { simulation: replay.simulation, facts, types: facts.map(({ type }) => type) }
}

describe('letters', () => {
  it('never tunnel through the thinnest platform in 1,000 drops from the top', () => {
    const random = createRandom(seedRandom('tunnelling'))
    for (let attempt = 0; attempt < 1000; attempt++) {
      const angle = random.int(-10, 10)
      const floor = { kind: 'platform', x: 0, y: 0.5, width: 40, height: 0.1, angle }
      const simulation = createSimulation({ elements: [floor] })
      simulation.drop({ text: LETTERS[attempt % LETTERS.length], offset: random.int(10, 35) })
      for (let tick = 0; tick < 170; tick++) simulation.tick()
      const { x, y } = simulation.letters[0].pose
      expect(y - (0.5 + x * Math.tan((angle * Math.PI) / 180))).toBeGreaterThan(0.1)
    }
  })

  it.each([
    ['JACKDA', 'WSLOVE', 'MYBIGS', 'PHINXO', 'FQUART'],
    ['jackda', 'wslove', 'mybigs', 'phinxo', 'fquart'],
    ['OoOoOo', 'WmWmWm', 'iIlijJ', 'CcGgSs', 'QqUunN'],
  ])('come to rest in a pile of 30 that starts with %s', (...rows) => {
    const bin = [slab(-4, 0, 4, 1), slab(-4, 1, -3.3, 10), slab(3.3, 1, 4, 10)]
    const drops = rows.map((text, row) => drop(text, 9 + (row % 2), row * 60))
    const { simulation, types } = play(bin, drops)
    expect(types.at(-1)).toBe('settled')
    expect(simulation.letters.filter(({ pose }) => pose.y > 1)).toHaveLength(30)
    const resting = posesOf(simulation)
    for (let tick = 0; tick < 120; tick++) simulation.tick()
    expect(posesOf(simulation)).toEqual(resting)
  })

  it('wait for an earlier letter to fall clear', () => {
    const simulation = createSimulation({ elements: [] })
    simulation.drop({ text: 'O', offset: 5 })
    simulation.drop({ text: 'O', offset: 5 })
    simulation.tick()
    expect(simulation.letters.map(({ state }) => state)).toEqual(['loose', 'waiting'])
    for (let tick = 0; tick < 60; tick++) simulation.tick()
    expect(simulation.letters.map(({ state }) => state)).toEqual(['loose', 'loose'])
  })
})

describe('facts', () => {
  it('name each star once, then the win', () => {
    const { facts } = play([star(-4.5, 8), star(-4.5, 4)], [drop('H', 0)])
    expect(facts).toEqual([
      { type: 'star', star: 0, letter: 0 },
      { type: 'star', star: 1, letter: 0 },
      { type: 'won' },
      { type: 'settled' },
    ])
  })

  it('leave a star that only a domino touches', () => {
    const elements = [kit.domino(3, 7), star(3, 3)]
    expect(wins({ elements }, [drop('H', 0)])).toBe(false)
  })

  it('give a longer fall a stronger impact', () => {
    const strengthAt = (y) => play([bar(-5, y, 5, y)], [drop('H', 20)]).facts[0].strength
    expect(strengthAt(9)).toBeGreaterThan(0.2)
    expect(strengthAt(6)).toBeGreaterThan(strengthAt(9) + 0.2)
  })

  it('end endless bouncing, and take the letter away', () => {
    const pen = [kit.spring([-5, 2, 5, 2]), bar(-5, 2, -5, 10), bar(5, 2, 5, 10)]
    const { simulation, types } = play(pen, [drop('O', 20)])
    expect(types).toContain('bump')
    expect(types.at(-1)).toBe('timed-out')
    expect(simulation.letters[0].state).toBe('gone')
  })
})

describe('the same drops', () => {
  const elements = [
    kit.ice(-5, 9, -3, 8),
    kit.bumper(-1, 7, 0.5),
    kit.spinner(2, 7.5),
    kit.seesaw([-4, 5, 0, 5], { lips: true }),
    kit.slider([0, 4.5, 1.5, 4.5], [2, 0], 3),
    kit.bridge([-5, 2.5, 0, 2.5], 0.5),
    kit.belt([0, 1, 5, 1], -1),
    kit.domino(4, 1.06),
    kit.ball(3, 1.06),
  ]
  const drops = [drop('Falling', 3, 50), drop('WORDS', 20, 171)]
  const TICKS = 5 * TICKS_PER_SECOND

  function posesAfter(frameSeconds) {
    const replay = createReplay({ elements }, drops, 50)
    const clock = createFixedStep(TICKS_PER_SECOND, () => {
      if (replay.simulation.now < TICKS) replay.tick()
    })
    while (replay.simulation.now < TICKS) clock.advance(frameSeconds())
    return posesOf(replay.simulation)
  }

  it.each([7, 30, 59.94, 144])('end the same at %d frames a second as at 60', (rate) => {
    expect(posesAfter(() => 1 / rate)).toEqual(posesAfter(() => 1 / 60))
  })

  it('end the same when frames stutter', () => {
    const random = createRandom(seedRandom('stutter'))
    expect(posesAfter(() => random.float() / 5)).toEqual(posesAfter(() => 1 / 60))
  })

  it('end the same after a wait of whole cycles', () => {
    const later = drops.map(({ tick, line }) => ({ tick: tick + 6 * TICKS_PER_SECOND, line }))
    const waited = createReplay({ elements }, later, Infinity)
    while (!waited.isOver) waited.tick()
    expect(posesOf(waited.simulation)).toEqual(posesOf(play(elements, drops).simulation))
  })

  it('end as they always have in this physics version', () => {
    const poses = JSON.stringify(posesAfter(() => 1 / 60))
    const checksum = createHash('sha256').update(poses).digest('hex').slice(0, 16)
    expect([PHYSICS_VERSION, checksum]).toEqual([1, '8faa14e07b205279'])
  })
})
