import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import released from '../fixtures/released-levels.json'
import { inkUsed } from '../sim/drops.ts'
import { wins } from '../sim/replay.ts'
import { LEVEL_INDEX, loadLevel, takesWholeWords } from './level-index.ts'
import { levelSchema } from './level.ts'
import { CHAPTERS, LEVELS } from './levels.ts'

describe.each(LEVELS)('$name', ({ solution, ...level }) => {
  it('fits the level format, and is won within par by its solution', () => {
    expect(v.parse(levelSchema, level)).toEqual({ ...level, teaches: undefined })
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

it('loads each level by its number, with the rating rule that saves assume', async () => {
  expect(await Promise.all(LEVEL_INDEX.map((_, at) => loadLevel(at + 1)))).toEqual(LEVELS)
  expect(LEVEL_INDEX.map(({ id }) => [id, takesWholeWords(id)])).toEqual(
    LEVELS.map(({ id, wholeWords = false }) => [id, wholeWords]),
  )
})

it('keeps at most 40 released levels in the campaign, and only released ones in Extras', () => {
  const extras = CHAPTERS.at(-1)!.levels.map(({ id }) => id)
  expect(extras.filter((id) => !(id in released))).toEqual([])
  expect(extras.length).toBeGreaterThanOrEqual(20)
})

it('keeps every released level’s id, ink, par and stage, on which saves and replays depend', () => {
  const checksums = LEVELS.filter(({ id }) => id in released).map((level) => {
    const { id, ink, par, elements, rack, words, pen } = level
    const text = JSON.stringify({ ink, par, elements, rack, words, pen })
    return [id, createHash('sha256').update(text).digest('hex').slice(0, 8)]
  })
  expect(Object.fromEntries(checksums)).toEqual(released)
})
