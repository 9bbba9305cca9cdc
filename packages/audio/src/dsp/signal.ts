export const SAMPLE_RATE = 44_100

/** One channel of samples, at `SAMPLE_RATE` unless it is part of a `Recording`. */
export type Signal = Float32Array

export interface Recording {
  channels: Signal[]
  sampleRate: number
}

export interface Layer {
  signal: Signal
  /** Seconds from the start. */
  at?: number
  gain?: number
}

export function toSamples(seconds: number, sampleRate = SAMPLE_RATE): number {
  return Math.round(seconds * sampleRate)
}

export function toDecibels(gain: number): number {
  return 20 * Math.log10(gain)
}

export function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20)
}

export function generate(seconds: number, sampleAt: (time: number) => number): Signal {
  return new Float32Array(toSamples(seconds)).map((_, index) => sampleAt(index / SAMPLE_RATE))
}

export function amplify(signal: Signal, gain: number): Signal {
  return signal.map((sample) => sample * gain)
}

export function peakOf(signal: Signal): number {
  let peak = 0
  for (let index = 0; index < signal.length; index++) {
    peak = Math.max(peak, Math.abs(signal[index] ?? 0))
  }
  return peak
}

export function mix(layers: readonly Layer[]): Signal {
  const ends = layers.map(({ signal, at = 0 }) => toSamples(at) + signal.length)
  const mixed = new Float32Array(Math.max(0, ...ends))
  for (const { signal, at = 0, gain = 1 } of layers) {
    const target = mixed.subarray(toSamples(at))
    signal.forEach((sample, index) => (target[index] = (target[index] ?? 0) + sample * gain))
  }
  return mixed
}
