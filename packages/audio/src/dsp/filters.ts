import { SAMPLE_RATE, type Signal } from './signal.ts'

type Coefficients = readonly [number, number, number]

const BUTTERWORTH_Q = Math.SQRT1_2

/**
 * Applies the analogue filter (n₂s² + n₁s + n₀) / (s² + s/q + 1), with s = 1 at `hz`, by the
 * bilinear transform.
 */
export function biquad(
  signal: Signal,
  [n2, n1, n0]: Coefficients,
  { hz, q, sampleRate = SAMPLE_RATE }: { hz: number; q: number; sampleRate?: number },
): Signal {
  const k = Math.tan((Math.PI * hz) / sampleRate)
  const a0 = 1 + k / q + k * k
  const a1 = (2 * (k * k - 1)) / a0
  const a2 = (1 - k / q + k * k) / a0
  const b0 = (n2 + n1 * k + n0 * k * k) / a0
  const b1 = (2 * (n0 * k * k - n2)) / a0
  const b2 = (n2 - n1 * k + n0 * k * k) / a0
  const filtered = new Float32Array(signal.length)
  for (let index = 0, z1 = 0, z2 = 0; index < signal.length; index++) {
    const x = signal[index] ?? 0
    const y = b0 * x + z1
    z1 = b1 * x - a1 * y + z2
    z2 = b2 * x - a2 * y
    filtered[index] = y
  }
  return filtered
}

export function lowPass(signal: Signal, hz: number): Signal {
  return biquad(signal, [0, 0, 1], { hz, q: BUTTERWORTH_Q })
}

export function highPass(signal: Signal, hz: number): Signal {
  return biquad(signal, [1, 0, 0], { hz, q: BUTTERWORTH_Q })
}

export function bandPass(signal: Signal, hz: number, q: number): Signal {
  return biquad(signal, [0, 1 / q, 0], { hz, q })
}
