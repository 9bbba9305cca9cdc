import { highPass } from '../dsp/filters.ts'
import { foldIntoLoop, padLoop } from '../dsp/loops.ts'
import { burstLoudness } from '../dsp/loudness.ts'
import { createRandom, type Random } from '../dsp/random.ts'
import { amplify, fromDecibels, mix, peakOf, SAMPLE_RATE, toSamples } from '../dsp/signal.ts'
import type { Layer, Signal } from '../dsp/signal.ts'
import type { CueRules, CueSprite, Span } from '../sound-bank.ts'
import { LEAD_IN_MS } from './mp3.ts'

interface Effect extends Partial<Omit<CueRules, 'loops'>> {
  /** Of its loudest tenth of a second, in LUFS. Lowered if the peak would be too high. */
  loudness: number
  /** How many different recordings to make. */
  takes?: number
  /** Makes the effect a loop of this length, for `sustain`. */
  loopSeconds?: number
  make(random: Random): Signal
}

export type Effects = Readonly<Record<string, Effect>>

const DEFAULT_RULES: CueRules = { minGapMs: 80, maxVoices: 2, detune: 0 }
/** Leaves room for several voices and the music. */
const PEAK_CEILING = fromDecibels(-7)
const TAIL_LEVEL = fromDecibels(-48)
const FADE_OUT_SECONDS = 0.015
const RUMBLE_HZ = 50
const GAP_MS = 80
const PRE_ROLL_MS = 2
const LOOP_PADDING_MS = 200

function trimTail(signal: Signal): Signal {
  const floor = peakOf(signal) * TAIL_LEVEL
  const fade = toSamples(FADE_OUT_SECONDS)
  const kept = signal.slice(0, signal.findLastIndex((sample) => Math.abs(sample) > floor) + fade)
  return kept.map((sample, index) => sample * Math.min(1, (kept.length - 1 - index) / fade))
}

function recordTake(cue: string, take: number, effect: Effect): Signal {
  const raw = highPass(effect.make(createRandom(`${cue} ${take}`)), RUMBLE_HZ)
  if (!(peakOf(raw) > 0)) throw new Error(`The effect "${cue}" is silent or holds NaN.`)
  const signal = effect.loopSeconds
    ? foldIntoLoop(raw, toSamples(effect.loopSeconds))
    : trimTail(raw)
  const gain = fromDecibels(effect.loudness - burstLoudness(signal, SAMPLE_RATE))
  return amplify(signal, Math.min(gain, PEAK_CEILING / peakOf(signal)))
}

function lengthMs(signal: Signal): number {
  return Math.ceil((signal.length * 1000) / SAMPLE_RATE)
}

/** Lays every take end to end. The spans are those of the decoded file. */
export function buildEffectsSprite(effects: Effects): {
  signal: Signal
  cues: Record<string, CueSprite>
} {
  const layers: Layer[] = []
  const cues: Record<string, CueSprite> = {}
  let cursorMs = GAP_MS

  function append(signal: Signal): number {
    const startMs = cursorMs
    layers.push({ signal, at: startMs / 1000 })
    cursorMs += lengthMs(signal) + GAP_MS
    return startMs + LEAD_IN_MS
  }

  function appendTake(signal: Signal, loops: boolean): Span {
    if (!loops) return [append(signal) - PRE_ROLL_MS, lengthMs(signal) + PRE_ROLL_MS]
    const padded = padLoop(signal, toSamples(LOOP_PADDING_MS / 1000))
    return [append(padded) + LOOP_PADDING_MS, lengthMs(signal)]
  }

  for (const [cue, effect] of Object.entries(effects)) {
    const { minGapMs, maxVoices, detune, ducks, loopSeconds } = { ...DEFAULT_RULES, ...effect }
    const takes = Array.from({ length: effect.takes ?? 1 }, (_, take) =>
      appendTake(recordTake(cue, take, effect), loopSeconds !== undefined),
    )
    cues[cue] = { takes, minGapMs, maxVoices, detune, ducks, loops: loopSeconds ? true : undefined }
  }
  append(new Float32Array(toSamples(GAP_MS / 1000)))
  return { signal: mix(layers), cues }
}
