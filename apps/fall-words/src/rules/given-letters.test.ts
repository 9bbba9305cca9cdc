import fc from 'fast-check'
import { expect, it } from 'vitest'
import { attempt } from '../content/attempt.ts'
import { lengthOf, MAX_STROKE_POINTS } from '../sim/stroke.ts'
import { faultIn } from './given-letters.ts'
import { startRound } from './round-state.ts'
import { createStep } from './step.ts'
import { traceStroke } from './stroke-editing.ts'

const KEYS = { '<': 'erase', '!': 'drop', '.': 'rest', '~': 'retry' }

function press(rules, keys) {
  const level = { ink: 9, start: 10, ...rules }
  const step = createStep(level)
  return [...keys].reduce((state, key, tick) => {
    const action = KEYS[key]
      ? { type: KEYS[key] }
      : { type: 'type', char: key, dropsAtOnce: rules.dropsAtOnce }
    return step(state, { ...action, tick }).state
  }, startRound(level))
}

const pattern = (text) => ({ words: [{ pattern: text }] })

it.each([
  [pattern('_O__'), 'word', 'wOrd'],
  [pattern('_O__'), 'WRD', 'WORD'],
  [pattern('_O__'), 'WOODS', 'WOOD'],
  [pattern('__ll'), 'ba', 'ball'],
  [pattern('__ll'), 'ball<', 'b'],
  [pattern('__ll'), 'b!', 'b'],
  [{ rack: 'Wolf' }, 'FLOOWX', 'floW'],
  [{ rack: 'aA' }, 'AA', 'Aa'],
  [{ rack: 'CATDOG' }, 'cat!cod', 'OD'],
  [{ rack: 'CAT', words: [{}, { rack: 'act' }] }, 'cat!cat', 'cat'],
  [{ words: [{ welded: true }] }, 'a b', 'ab'],
  [{ words: [{ pattern: 'C__' }, {}] }, 'cat!dog!~', 'Cat'],
  [{ wholeWords: true, dropsAtOnce: true }, 'owl', 'owl'],
])('under %j, %s hangs %s', (rules, keys, text) => {
  expect(press(rules, keys).line.text).toBe(text)
})

it('is lost once the rack is empty, or the ink too short for the pattern', () => {
  expect(press({ rack: 'CAT' }, 'cat!.').status).toBe('lost')
  expect(press({ ...pattern('____'), ink: 6 }, 'cats!.').status).toBe('lost')
})

it('never lets a player drop what a link would be refused for', () => {
  const rules = fc.constantFrom(pattern('_o_'), pattern('aB'), {
    rack: 'aoBb',
    words: [{ pattern: 'B_o' }, {}],
  })
  fc.assert(
    fc.property(
      rules,
      fc.array(fc.constantFrom(...'aAoObB <!!'), { maxLength: 30, size: 'max' }),
      (each, keys) => {
        expect(faultIn({ ink: 9, ...each }, press(each, keys).drops)).toBeUndefined()
      },
    ),
  )
})

it.each([
  [{ rack: 'CAT' }, 'CAR@3', 'not made of'],
  [pattern('_O__'), 'DO@3', 'not made of'],
  [{ words: [{ welded: true }] }, 'DO@3/0,4', 'welded'],
  [{}, '~0,1,1,1 DO@3', 'draws more'],
  [{ pen: { length: 2, kind: 'ice' } }, '~0,1,3,1 DO@3', 'draws more'],
])('under %j, refuses %s', (rules, shorthand, fault) => {
  expect(faultIn({ ink: 9, ...rules }, attempt(shorthand))).toContain(fault)
})

it('straightens a shaky drag, and cuts any scribble to the pen’s length', () => {
  const shaky = Array.from({ length: 21 }, (_, at) => ({ x: at / 10, y: 5 + (at % 2) / 10 }))
  expect(traceStroke(shaky, 4)).toEqual([
    [25, 25],
    [35, 25],
  ])
  const coordinate = fc.double({ min: -20, max: 20, noNaN: true })
  fc.assert(
    fc.property(
      fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 40 }),
      (path) => {
        const stroke = traceStroke(path, 4)
        expect([lengthOf(stroke) <= 4, stroke.length <= MAX_STROKE_POINTS]).toEqual([true, true])
      },
    ),
  )
})
