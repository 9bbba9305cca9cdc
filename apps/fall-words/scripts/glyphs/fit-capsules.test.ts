import { describe, expect, it } from 'vitest'
import { glyphOf, LETTERS } from '../../src/sim/glyphs.ts'
import { fitCapsules } from './fit-capsules.ts'
import { distanceToSegment, massOf, outlineOf } from './outline.ts'

const gapTo = (capsules, point) =>
  Math.min(...capsules.map(({ from, to, radius }) => distanceToSegment(point, from, to) - radius))

describe.each(LETTERS)('the baked %s', (char) => {
  const rings = outlineOf(char)
  const glyph = glyphOf(char)

  it('collides within 0.03 of its outline in the font', () => {
    const capsules = glyph.capsules.map(({ fromX, fromY, toX, toY, radius }) => ({
      from: [fromX + glyph.centreX, fromY + glyph.centreY],
      to: [toX + glyph.centreX, toY + glyph.centreY],
      radius,
    }))
    const errors = rings.flat().map((point) => Math.abs(gapTo(capsules, point)))
    expect(Math.max(...errors)).toBeLessThan(0.03)
  })

  it('weighs its area', () => {
    expect(glyph.mass).toBeCloseTo(massOf(rings).area, 2)
  })
})

it('finds the mass of a square with a hole', () => {
  const square = (size) => [
    [1 - size, -size],
    [1 + size, -size],
    [1 + size, size],
    [1 - size, size],
  ]
  const { area, centre, inertia } = massOf([square(1), square(0.5).toReversed()])
  expect([area, ...centre]).toEqual([3, 1, 0])
  expect(inertia).toBeCloseTo((16 - 1) / 6)
})

it('fits one capsule to I and two to T', () => {
  expect(['I', 'T'].map((char) => fitCapsules(outlineOf(char)).length)).toEqual([1, 2])
})
