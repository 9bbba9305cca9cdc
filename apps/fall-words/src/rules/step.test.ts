import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { inkUsed } from '../sim/drops.ts'
import { countLetters, layOutLine } from '../sim/line.ts'
import { GRID_STEP } from '../sim/stage.ts'
import { nextSelection } from './line-editing.ts'
import { winOf } from './rating.ts'
import { roundSchema, startRound } from './round-state.ts'
import { createStep } from './step.ts'

const typing = (text, dropsAtOnce = false) =>
  [...text].map((char) => ({ type: 'type', char, dropsAtOnce }))
const [drop, rest, retry, erase] = ['drop', 'rest', 'retry', 'erase'].map((type) => ({ type }))
const move = (steps) => ({ type: 'move', steps })
const select = (index) => ({ type: 'select', index })

function play(actions, ink = 6) {
  const level = { ink, start: 10 }
  const step = createStep(level)
  let outcome: ReturnType<typeof step> = { state: startRound(level), events: [] }
  actions.flat().forEach((action, tick) => (outcome = step(outcome.state, { ...action, tick })))
  return outcome
}

const placesIn = ({ state }) => layOutLine(state.line).map(({ x }) => x)

describe('the hanging line', () => {
  it('takes letters of both cases and gaps, and gives up the last to Backspace', () => {
    expect(play([typing('Hi yoU'), erase]).state.line.text).toBe('Hi yo')
  })

  it('charges ink for letters only, and refuses one too many', () => {
    const { state, events } = play([typing('AB  CD')], 3)
    expect(state.line.text).toBe('AB  C')
    expect(events).toEqual([{ type: 'refused', reason: 'ink' }])
  })

  it('refuses a letter that would not fit across the stage', () => {
    expect(play([typing('W'.repeat(12))], 20).events).toEqual([{ type: 'refused', reason: 'room' }])
  })

  it('moves as a whole, and comes straight back from an edge', () => {
    const atEdge = play([typing('CAT'), move(99)])
    const back = play([typing('CAT'), move(99), move(5), move(-1)])
    expect(back.state.line.offset).toBe(atEdge.state.line.offset - 1)
    expect(play([typing('CAT'), move(-99)]).state.line.offset).toBe(0)
  })

  it('moves one selected letter, which stops at its neighbour and comes straight back', () => {
    const [c, a, t] = placesIn(play([typing('CAT')]))
    const nudged = placesIn(play([typing('CAT'), select(2), move(-9), move(2)]))
    expect(nudged).toEqual([c, a, expect.closeTo(t! + 2 * GRID_STEP)])
  })

  it('steps the selection over gaps and round to the whole line', () => {
    const line = { text: 'A B', offset: 0 }
    expect([undefined, 0, 2].map((from) => nextSelection(line, from, 1))).toEqual([0, 2, undefined])
    expect(nextSelection(line, undefined, -1)).toBe(2)
  })
})

describe('an attempt', () => {
  it('takes more lines while letters fall, each stamped with its tick', () => {
    const { state } = play([typing('ONE'), drop, typing('TWO'), drop])
    expect(state.drops.map(({ tick, line }) => [tick, line.text])).toEqual([
      [3, 'ONE'],
      [7, 'TWO'],
    ])
    expect(winOf({ par: 5 }, state)).toEqual({ isWithinPar: false, words: ['ONE', 'TWO'] })
  })

  it('rests while ink is left, and is lost when none is', () => {
    expect(play([typing('CAT'), drop, rest]).state.status).toBe('resting')
    const { state, events } = play([typing('CAT'), drop, rest], 3)
    expect([state.status, state.failures, events]).toEqual(['lost', 1, [{ type: 'lost' }]])
  })

  it('brings the last line back on a retry, and counts each failure once', () => {
    const first = [typing('CAT'), move(3), select(2), move(1)]
    for (const ink of [3, 6]) {
      const { state } = play([...first, drop, rest, retry, retry], ink)
      expect(state).toMatchObject({
        status: 'ready',
        drops: [],
        failures: 1,
        line: play(first).state.line,
      })
    }
  })

  it('starts again by itself when a lost line is edited or typed over', () => {
    const lost = [typing('CAT'), drop, rest]
    expect(play([...lost, erase], 3).state).toMatchObject({ status: 'ready', line: { text: 'CA' } })
    expect(play([...lost, typing('D')], 3).state).toMatchObject({
      status: 'ready',
      line: { text: 'D' },
    })
  })

  it('keeps a win from stray keys', () => {
    const won = [typing('CAT'), drop, { type: 'win' }]
    expect(play([...won, typing('X'), drop, rest]).state).toEqual(play(won).state)
  })

  it('drops letters as typed, side by side, and still reads them as words', () => {
    const { state } = play([typing('THE END', true)])
    const offsets = state.drops.map(({ line }) => line.offset)
    expect(new Set(offsets).size).toBe(6)
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b))
    expect(winOf({ par: 6 }, state).words).toEqual(['THE', 'END'])
    expect(play([typing('THE', true), retry]).state.line).toEqual({ text: '', offset: 10 })
  })

  it('stays fit to save, and within its ink, whatever is done', () => {
    const action = fc.oneof(
      {
        weight: 5,
        arbitrary: fc.record({
          type: fc.constant('type'),
          char: fc.constantFrom(...'WIi m'),
          dropsAtOnce: fc.boolean(),
        }),
      },
      fc.integer({ min: -60, max: 60 }).map(move),
      fc.option(fc.nat(12), { nil: undefined }).map(select),
      fc.constantFrom(drop, drop, rest, retry, erase, { type: 'win' }, { type: 'expire' }),
    )
    fc.assert(
      fc.property(
        fc.array(action, { maxLength: 150, size: 'max' }),
        fc.integer({ min: 1, max: 60 }),
        (actions, ink) => {
          const { state } = play(actions, ink)
          expect(v.safeParse(roundSchema, state).issues).toBeUndefined()
          expect(inkUsed(state.drops) + countLetters(state.line.text)).toBeLessThanOrEqual(ink)
        },
      ),
    )
  })
})
