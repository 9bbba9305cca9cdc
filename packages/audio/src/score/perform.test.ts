import { describe, expect, it } from 'vitest'
import { createRandom } from '../dsp/random.ts'
import { readBars } from './notation.ts'
import { perform } from './perform.ts'

function play(bar, part = {}, swing = 0.5) {
  const feel = { secondsPerBeat: 1, beatsPerBar: 4, swing }
  return perform(
    readBars([bar], feel),
    { instrument: 'piano', level: 0, ...part },
    feel,
    createRandom('test'),
  )
}

describe('perform', () => {
  it('strays a little in time and touch, the same way on every run', () => {
    const notes = play('. C4 C4 C4')
    const errors = notes.map(({ start }, index) => Math.abs(start - index - 1))
    expect(errors.every((error) => error > 0 && error < 0.01)).toBe(true)
    expect(new Set(notes.map(({ velocity }) => velocity)).size).toBeGreaterThan(1)
    expect(play('. C4 C4 C4')).toEqual(notes)
  })

  it('delays the off-beat by the swing', () => {
    expect(play('. C4 . . . . . .', {}, 0.67)[0].start).toBeCloseTo(0.67, 1)
  })

  it('lets notes ring to the end of the bar, unless their key is played again', () => {
    const [first, second, third] = play('C4 E4 C4 .', { length: 'ring' })
    expect(first.end).toBeLessThan(third.start)
    expect([second.end, third.end]).toEqual([4, 4])
  })
})
