import { signal } from '@preact/signals'
import { expect, test } from 'vitest'
import { createMotion } from './motion.ts'

test('a tween follows game time, and reports when all is still', () => {
  const motion = createMotion(signal(false))
  const tile = { x: 0 }
  motion.to(tile, { x: 10 }, { ms: 1000, easing: 'linear' })
  expect([motion.update(0.5), tile.x]).toEqual([true, 5])
  expect([motion.update(0.6), tile.x, motion.update(0.1)]).toEqual([true, 10, false])
})

test('a new tween takes over from one that moves the same number', () => {
  const motion = createMotion(signal(false))
  const tile = { x: 0, y: 0 }
  motion.to(tile, { x: 10 }, { ms: 1000 })
  motion.to(tile, { y: 10 }, { ms: 1000 })
  motion.to(tile, { x: -1 }, { ms: 100 })
  motion.update(0.2)
  motion.update(2)
  expect(tile).toEqual({ x: -1, y: 10 })
})

test('with reduced motion, a whole chain ends in one frame', () => {
  const motion = createMotion(signal(true))
  const tile = { x: 0 }
  motion.after(5000, () => motion.to(tile, { x: 3 }, { ms: 5000, delay: 100 }))
  motion.update(0)
  expect(tile.x).toBe(3)
})
