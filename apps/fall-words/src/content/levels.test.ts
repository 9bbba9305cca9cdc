import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { dropsSchema, inkUsed } from '../sim/drops.ts'
import { wins } from '../sim/replay.ts'
import { SOLUTIONS } from './level-solutions.ts'
import { levelSchema } from './level.ts'
import { LEVELS } from './levels.ts'

describe.each(LEVELS)('$name', (level) => {
  it('fits the level format', () => {
    expect(v.parse(levelSchema, level)).toEqual(level)
  })

  it('is won within par by its stored solution', () => {
    const solution = v.parse(dropsSchema, SOLUTIONS[level.id])
    expect(inkUsed(solution)).toBeLessThanOrEqual(level.par)
    expect(wins(level, solution)).toBe(true)
  })
})

it.each(['HELLO', 'hello', 'Hello'])('lets a newcomer win by typing %s and dropping it', (text) => {
  const [first] = LEVELS
  expect(wins(first, [{ tick: 0, line: { text, offset: first.start } }])).toBe(true)
})

it.each(['id', 'name', 'hint'])('gives every level its own %s', (field) => {
  expect(new Set(LEVELS.map((level) => level[field])).size).toBe(LEVELS.length)
})
