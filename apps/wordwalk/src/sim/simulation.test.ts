import fc from 'fast-check'
import { expect, test } from 'vitest'
import { TO_TEACHER } from './guide.ts'
import { TEACHER } from './room.ts'
import { createSimulation } from './simulation.ts'

function watch(readControls) {
  const simulation = createSimulation(readControls)
  const facts = []
  simulation.onFact((fact) => facts.push(fact))
  return { simulation, facts }
}

function playFrames(frames) {
  let tick = 0
  const { simulation, facts } = watch(() => {
    tick++
    return { x: Math.sin(tick / 30), z: -1, jump: tick % 70 === 0 }
  })
  for (const seconds of frames) simulation.advance(seconds)
  return { walker: simulation.walker, facts }
}

test('any frame rate, steady or not, gives the same walk and the same jumps', () => {
  const frameMs = fc.array(fc.integer({ min: 4, max: 500 }), { minLength: 5, maxLength: 20 })
  fc.assert(
    fc.property(frameMs, (lengths) => {
      const total = lengths.reduce((sum, ms) => sum + ms)
      expect(playFrames(lengths.map((ms) => ms / 1000))).toEqual(playFrames([total / 1000]))
    }),
  )
})

test('Ms. Maya is in reach from 3.1 units', () => {
  const { simulation, facts } = watch(() => ({ x: 0, z: 0, jump: false }))
  for (const distance of [3.11, 3.09, 2, 3.11]) {
    simulation.teleport({ x: TEACHER.x, z: TEACHER.z + distance })
    facts.push(distance)
  }
  expect(facts).toEqual([3.11, 'reached-teacher', 3.09, 2, 'left-teacher', 3.11])
})

test('the guided walk arrives and comes to rest', () => {
  const { simulation, facts } = watch(() => ({ x: 0, z: 0, jump: false }))
  simulation.walkTo(TO_TEACHER)
  expect(simulation.advance(6).isMoving).toBe(false)
  expect(facts.filter((fact) => fact !== 'step')).toEqual(['reached-teacher', 'stopped'])
})

test('steering ends the guided walk', () => {
  let x = 0
  const { simulation, facts } = watch(() => ({ x, z: 0, jump: false }))
  simulation.walkTo(TO_TEACHER)
  for (const push of [0, 1, 0]) {
    x = push
    simulation.advance(0.2)
  }
  simulation.advance(6)
  expect(facts).not.toContain('reached-teacher')
})
