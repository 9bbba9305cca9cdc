import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { CueSprite } from '../sound-bank.ts'
import { createVoiceGate } from './voices.ts'

const sprite: CueSprite = {
  takes: [
    [0, 1000],
    [2000, 1000],
    [4000, 1000],
  ],
  minGapMs: 50,
  maxVoices: 3,
  detune: 1,
}
const middle = () => 0.5

describe('createVoiceGate', () => {
  it('drops a request that follows too closely', () => {
    const admit = createVoiceGate(sprite, middle)
    expect([0, 49, 50].map((now) => Boolean(admit(now, {})))).toEqual([true, false, true])
  })

  it('lets a hard hit through straight after a soft one', () => {
    const admit = createVoiceGate(sprite, middle)
    admit(0, { volume: 0.1 })
    expect(admit(1, { volume: 0.15 })).toBeUndefined()
    expect(admit(1, { volume: 0.9 })).toBeDefined()
  })

  it('frees a voice once only its tail is left', () => {
    const admit = createVoiceGate({ ...sprite, maxVoices: 1 }, middle)
    expect([0, 400, 600].map((now) => Boolean(admit(now, {})))).toEqual([true, false, true])
  })

  it('softens each voice that joins a crowd', () => {
    const admit = createVoiceGate(sprite, middle)
    const [first, second] = [0, 60].map((now) => admit(now, {})!.volume)
    expect(second).toBeCloseTo(first! * Math.SQRT1_2)
  })

  it('doubles the rate for an octave', () => {
    expect(createVoiceGate(sprite, middle)(0, { semitones: 12 })!.rate).toBe(2)
  })

  it('varies repeats slightly, and never uses one take twice running', () => {
    const draws = fc.infiniteStream(fc.double({ min: 0, max: 0.999, noNaN: true }))
    fc.assert(
      fc.property(draws, (stream) => {
        const admit = createVoiceGate(sprite, () => stream.next().value)
        const [first, second] = [0, 5000].map((now) => admit(now, {})!)
        expect(second!.take).not.toBe(first!.take)
        expect(Math.abs(Math.log2(second!.rate) * 12)).toBeLessThan(1.001)
        expect(second!.volume).toBeGreaterThan(0.85)
      }),
    )
  })

  it('keeps within its cap and gives usable numbers, whatever it is asked', () => {
    const request = fc.record({ wait: fc.nat(100), volume: fc.double(), semitones: fc.double() })
    fc.assert(
      fc.property(fc.array(request, { size: 'medium' }), (requests) => {
        const admit = createVoiceGate(sprite, middle)
        let now = 0
        const voices = requests.flatMap(
          ({ wait, ...options }) => admit((now += wait), options) ?? [],
        )
        expect(voices.filter(({ endsAt }) => endsAt > now).length).toBeLessThanOrEqual(3)
        for (const { volume, rate } of voices) {
          expect(volume > 0 && volume <= 1 && rate >= 0.25 && rate <= 4).toBe(true)
        }
      }),
    )
  })
})
