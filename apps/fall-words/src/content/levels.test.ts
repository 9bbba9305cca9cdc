import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { dropsSchema, inkUsed } from '../sim/drops.ts'
import { wins } from '../sim/replay.ts'
import { SOLUTIONS } from './level-solutions.ts'
import { levelSchema } from './level.ts'
import { CHAPTERS, LEVELS } from './levels.ts'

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

it('has six chapters of ten, each built round its own kind of element', () => {
  const themes = [
    ['platform', 'ice'],
    ['bumper', 'spring'],
    ['domino', 'ball'],
    ['bridge', 'seesaw', 'platform'],
    ['seesaw'],
    ['belt', 'slider', 'spinner'],
  ]
  const onTheme = CHAPTERS.map(({ levels }, chapter) =>
    levels.filter(({ elements }) => elements.some(({ kind }) => themes[chapter].includes(kind))),
  )
  expect(onTheme.map((levels) => levels.length)).toEqual([10, 10, 10, 10, 10, 10])
})

it('keeps its ids, which saves and links refer to', () => {
  const ids = LEVELS.map(({ id }) => id).join(' ')
  expect(createHash('sha256').update(ids).digest('hex').slice(0, 16)).toBe('dc671919fbf3cdf0')
})
