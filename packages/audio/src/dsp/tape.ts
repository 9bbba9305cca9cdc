import { SAMPLE_RATE, type Signal } from './signal.ts'

const WOW_HZ = 0.55

/** Lets a loop's pitch drift by `cents` either way, in whole cycles so that it still joins up. */
export function addWow(loop: Signal, cents: number): Signal {
  const cycles = Math.max(1, Math.round((loop.length / SAMPLE_RATE) * WOW_HZ))
  const radiansPerSample = (2 * Math.PI * cycles) / loop.length
  const depth = (2 ** (cents / 1200) - 1) / radiansPerSample
  const sampleAt = (index: number): number => loop.at(index % loop.length) ?? 0
  return loop.map((_, index) => {
    const position = index + depth * Math.sin(index * radiansPerSample)
    const whole = Math.floor(position)
    return sampleAt(whole) + (sampleAt(whole + 1) - sampleAt(whole)) * (position - whole)
  })
}
