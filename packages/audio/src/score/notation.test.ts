import { describe, expect, it } from 'vitest'
import { beatCountOf, readBars, readPart } from './notation.ts'

const metre = { beatsPerBar: 4, chords: { Am: 'A3+C4+E4' } }

function scoreOf(...sections) {
  return { ...metre, title: 'Study', beatsPerMinute: 60, parts: {}, sections }
}

describe('readBars', () => {
  it('shares a bar among its steps, and holds across the bar line', () => {
    expect(readBars(['C4 . F#4! -', '- Am+Bb4?'], metre)).toEqual([
      { keys: [60], start: 0, length: 1, stress: 1 },
      { keys: [66], start: 2, length: 4, stress: 1.15 },
      { keys: [57, 60, 64, 70], start: 6, length: 2, stress: 0.72 },
    ])
  })

  it.each([
    ['C4 D4 E4 F4 G4', 'has 5 steps, for 4 beats'],
    ['. - . .', 'holds a note that has not begun'],
    ['H4', '"H4" is not a note'],
  ])('names what is wrong with "%s"', (bar, message) => {
    expect(() => readBars([bar], metre)).toThrow(message)
  })
})

describe('readPart', () => {
  const score = scoreOf({ tune: 'C4 | D4' }, { tune: 'E4\nF4', drums: 'kick' })

  it('rests where a part is left out, and repeats a short pattern', () => {
    expect(readPart(score, 'drums').map(({ start }) => start)).toEqual([8, 12])
    expect(beatCountOf(score)).toBe(16)
  })

  it('refuses a part that does not fill its section', () => {
    const uneven = scoreOf({ tune: 'C4 | D4 | E4', bass: 'C2 | G2' })
    expect(() => readPart(uneven, 'bass')).toThrow('In section 1, "bass" has 2 bars of 3.')
  })
})
