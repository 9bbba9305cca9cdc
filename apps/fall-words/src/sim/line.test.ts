import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { dropsSchema } from './drops.ts'
import { glyphOf, LETTERS } from './glyphs.ts'
import { layOutLine, lineFits, lineSchema, maxOffset } from './line.ts'
import { GRID_STEP, STAGE } from './stage.ts'

const xsOf = (line) => layOutLine(line).map(({ x }) => x)
const problemWith = (schema, input) => v.safeParse(schema, input).issues?.[0].message

describe('a line', () => {
  it('never overlaps itself or leaves the stage, however it is nudged', () => {
    const lines = fc.record({
      text: fc.string({ unit: fc.constantFrom(...LETTERS, ' '), maxLength: 14 }).filter(lineFits),
      offset: fc.integer({ min: 0, max: 50 }),
      nudges: fc.array(fc.integer({ min: -50, max: 50 })),
    })
    fc.assert(
      fc.property(lines, (line) => {
        let edge = STAGE.left
        for (const { char, x } of layOutLine(line)) {
          expect(x + glyphOf(char).left).toBeGreaterThan(edge)
          edge = x + glyphOf(char).right
        }
        expect(edge).toBeLessThan(STAGE.right)
      }),
    )
  })

  it('keeps earlier letters still as more are typed', () => {
    expect(xsOf({ text: 'Word', offset: 4 }).slice(0, 2)).toEqual(xsOf({ text: 'Wo', offset: 4 }))
  })

  it('leaves three steps for a space, and remembers each letter’s place in the text', () => {
    const [, second] = layOutLine({ text: 'a b', offset: 0 })
    expect(second.index).toBe(2)
    expect(second.x - xsOf({ text: 'ab', offset: 0 })[1]).toBeCloseTo(3 * GRID_STEP)
  })

  it('moves only the nudged letter when it has room', () => {
    const [first, second] = xsOf({ text: 'ab', offset: 10 })
    expect(xsOf({ text: 'ab', offset: 10, nudges: [-2] })).toEqual([
      expect.closeTo(first - 2 * GRID_STEP),
      expect.closeTo(second),
    ])
  })

  it('stops at the right edge', () => {
    expect(xsOf({ text: 'ab', offset: 50 })).toEqual(xsOf({ text: 'ab', offset: maxOffset('ab') }))
  })

  it.each([
    ['W'.repeat(9), /too long/],
    ['café', /A to Z/],
  ])('refuses %s', (text, reason) => {
    expect(problemWith(lineSchema, { text, offset: 0 })).toMatch(reason)
    expect(() => layOutLine({ text, offset: 0 })).toThrow(reason)
  })
})

describe('recorded drops', () => {
  const dropsAt = (...ticks) => ticks.map((tick) => ({ tick, line: { text: 'abcdef', offset: 0 } }))

  it.each([
    [dropsAt(...Array(11).fill(0)), /at most 60 letters/],
    [dropsAt(5, 4), /out of order/],
    [dropsAt(0, 1e9), /at most five minutes/],
  ])('are refused past a limit (%#)', (drops, reason) => {
    expect(problemWith(dropsSchema, drops)).toMatch(reason)
  })

  it('may use all 60 letters, after any wait', () => {
    expect(problemWith(dropsSchema, dropsAt(...Array(10).fill(1e9)))).toBeUndefined()
  })
})
