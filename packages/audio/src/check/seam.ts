import { peakOf, toDecibels, toSamples, type Recording, type Signal } from '../dsp/signal.ts'
import type { Span } from '../sound-bank.ts'

export interface Seam {
  /** The largest discontinuity at the loop point, over any decoder delay, in dBFS. */
  clickDb: number
  /** The peak of the quietest moment near the join, in dBFS. */
  quietestDb: number
}

/** More than any decoder's delay. */
const REACH_SECONDS = 0.04
const WINDOW_SECONDS = 0.01

function around(signal: Signal, ms: number, sampleRate: number): Signal {
  const reach = toSamples(REACH_SECONDS, sampleRate)
  const centre = toSamples(ms / 1000, sampleRate)
  return Float32Array.from({ length: 2 * reach }, (_, index) => signal[centre - reach + index] ?? 0)
}

/** A loop joins cleanly if the file holds the same sound around its start as around its end. */
export function measureSeam(
  { channels, sampleRate }: Recording,
  [startMs, durationMs]: Span,
): Seam {
  const windowLength = toSamples(WINDOW_SECONDS, sampleRate)
  let click = 0
  let quietest = Infinity
  for (const channel of channels) {
    const start = around(channel, startMs, sampleRate)
    const end = around(channel, startMs + durationMs, sampleRate)
    click = Math.max(click, peakOf(start.map((sample, index) => sample - (end[index] ?? 0))))
    for (let index = 0; index + windowLength <= end.length; index += windowLength) {
      quietest = Math.min(quietest, peakOf(end.subarray(index, index + windowLength)))
    }
  }
  return { clickDb: toDecibels(click), quietestDb: toDecibels(quietest) }
}
