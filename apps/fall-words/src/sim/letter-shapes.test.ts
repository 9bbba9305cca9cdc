import { describe, expect, it } from 'vitest'
import { bar, domino, ice, peg, slab } from './element-kit.ts'
import { glyphOf } from './glyphs.ts'
import { createLetter } from './letter.ts'
import { poseAt } from './rotation.ts'
import { buildScene } from './scene.ts'
import { TICK_SECONDS } from './stage.ts'

/** Lets one letter go from anywhere, and gives its pose and the pieces three seconds later. */
function release(char, elements, x, y, degrees = 0) {
  const { world, pieces } = buildScene(elements)
  const { body } = createLetter({ char, index: 0, x, y, scale: 1 })
  Object.assign(body.pose, poseAt(x, y, degrees))
  body.moved()
  world.add(body)
  for (let tick = 0; tick < 360; tick++) world.step(TICK_SECONDS)
  return { ...body.pose, pieces }
}

describe('on a 15° slope', () => {
  const slope = [{ kind: 'platform', x: 0, y: 5, width: 12, height: 0.2, angle: -15 }]
  const travel = (char) => release(char, slope, 0, 5.2 + glyphOf(char).centreY, -15).x

  it.each(['O', 'o'])('%s rolls away', (char) => {
    expect(travel(char)).toBeGreaterThan(4)
  })

  it.each(['L', 'E', 'H', 'h', 'm', 'z'])('%s stays', (char) => {
    expect(Math.abs(travel(char))).toBeLessThan(0.5)
  })

  it('even L slides once it is ice', () => {
    expect(release('L', [ice(-5, 6.3, 5, 3.7)], 0, 5.7, -15).x).toBeGreaterThan(4)
  })
})

describe('over a gap of 0.35', () => {
  const gap = [slab(-3, 4, -0.175, 5), slab(0.175, 4, 3, 5)]

  it.each(['I', 'i', 'l'])('%s passes', (char) => {
    expect(release(char, gap, 0, 7).y).toBeLessThan(0)
  })

  it.each(['H', 'h', 'O', 'o'])('%s does not', (char) => {
    expect(release(char, gap, 0, 7).y).toBeGreaterThan(5)
  })
})

describe('over a peg', () => {
  it.each([
    ['n', 0],
    ['U', 180],
    ['u', 180],
  ])('%s, turned by %i°, hooks on', (char, degrees) => {
    const { x, y } = release(char, [peg(0, 5)], 0.03, 6.5, degrees)
    expect(Math.abs(x)).toBeLessThan(0.2)
    expect(Math.abs(y - 4.8)).toBeLessThan(0.3)
  })

  it.each(['o', 'O', 'U', 'J'])('upright %s falls off', (char) => {
    expect(release(char, [peg(0, 5)], 0.03, 6.5).y).toBeLessThan(0)
  })
})

describe('sliding into a domino', () => {
  const course = [ice(-4, 7, -0.9, 5.4), bar(-3, 4, 4, 4), domino(0.4, 4)]
  const topples = (char) => Math.abs(release(char, course, -2.6, 7.2).pieces[2].pose.sin) > 0.9

  it.each(['W', 'M', 'w', 'm'])('%s topples it', (char) => {
    expect(topples(char)).toBe(true)
  })

  it.each(['I', 'i', 'l'])('%s cannot', (char) => {
    expect(topples(char)).toBe(false)
  })
})
