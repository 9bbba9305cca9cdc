import { EXTRA_CHARACTERS, MAX_CHARACTERS } from '@lexicade/classroom/fit/falling-letters'
import fc from 'fast-check'
import * as v from 'valibot'
import { expect, it } from 'vitest'
import { LETTERS } from '../../sim/glyphs.ts'
import { lineSchema } from '../../sim/line.ts'
import { createReplay } from '../../sim/replay.ts'
import { GRID_STEP } from '../../sim/stage.ts'
import { addExtraGlyphs } from './extra-glyphs.ts'
import { MACHINES } from './machines.ts'
import { planWordStage, STRIDE } from './word-stage.ts'

addExtraGlyphs()

const CHARACTERS = [...LETTERS, ...EXTRA_CHARACTERS]
const makeWordStage = (word, turn) => planWordStage(word, turn).finish()

function winsFrom({ level, start, maxTicks }, offset) {
  const replay = createReplay(level, [{ tick: 777, line: { ...start, offset } }])
  for (let tick = 0; tick < maxTicks; tick++) {
    if (replay.tick().some(({ type }) => type === 'won')) return true
  }
  return false
}

function expectFair(word, turn) {
  const stage = makeWordStage(word, turn)
  const band = [-1, 0, 1]
    .map((place) => stage.aimed.offset + place * STRIDE)
    .filter((offset) => offset >= 0 && offset <= stage.lastOffset && winsFrom(stage, offset))
  expect(band.length * STRIDE * GRID_STEP, `${word} ${turn}`).toBeGreaterThanOrEqual(1.8 - 1e-9)
  expect(winsFrom(stage, stage.start.offset), `${word} ${turn}`).toBe(false)
}

it('wins from a band 1.8 units wide, and never from where it starts', () => {
  const unit = fc.oneof(fc.constantFrom(...'etaoinslmw '), fc.constantFrom(...CHARACTERS))
  const words = fc
    .string({ unit, minLength: 1, maxLength: MAX_CHARACTERS, size: 'max' })
    .map((text) => text.trim())
    .filter((text) => /\p{L}/u.test(text))
  fc.assert(fc.property(words, fc.nat(999), expectFair), { numRuns: 30 })
}, 30_000)

it('has a stage for each letter alone, and for the widest and narrowest words', () => {
  const words = [...CHARACTERS.filter((char) => /[\p{L}\d]/u.test(char)), 'W'.repeat(24), 'il']
  words.forEach(expectFair)
}, 30_000)

it('gives the same stage each time, and another machine on each turn', () => {
  expect(makeWordStage('baño', 4)).toEqual(makeWordStage('baño', 4))
  const kinds = MACHINES.map((_, turn) =>
    makeWordStage('chair', turn).level.elements.map(({ kind }) => kind),
  )
  expect(new Set(kinds.map(String)).size).toBe(MACHINES.length)
})

it('lets neither small nor accented letters into a level’s links', () => {
  expect(v.parse(lineSchema, { text: 'a', offset: 0, scale: 0.5 })).not.toHaveProperty('scale')
  expect(v.is(lineSchema, { text: 'é', offset: 0 })).toBe(false)
})
