import { describe, expect, it } from 'vitest'
import { integratedLoudness } from './loudness.ts'

function stereoSine(decibels, sampleRate, { seconds = 3, silence = 0 } = {}) {
  const channel = new Float32Array((seconds + silence) * sampleRate)
  for (let index = 0; index < seconds * sampleRate; index++) {
    channel[index] = 10 ** (decibels / 20) * Math.sin((2 * Math.PI * 1000 * index) / sampleRate)
  }
  return { channels: [channel, channel], sampleRate }
}

describe('integratedLoudness', () => {
  it.each([32_000, 44_100, 48_000])('reads the −23 dBFS reference tone as −23 at %i Hz', (rate) => {
    expect(Math.abs(integratedLoudness(stereoSine(-23, rate)) + 23)).toBeLessThan(0.1)
  })

  it('ignores silence', () => {
    expect(integratedLoudness(stereoSine(-23, 32_000, { silence: 6 }))).toBeCloseTo(-23, 0)
    expect(integratedLoudness(stereoSine(-100, 32_000))).toBe(-Infinity)
  })
})
