import { readFile } from 'node:fs/promises'
import { burstLoudness, integratedLoudness } from '../dsp/loudness.ts'
import { peakOf, toDecibels, toSamples, type Recording, type Signal } from '../dsp/signal.ts'
import { onsetMs } from '../runtime/onset.ts'
import type { CueSprite, SoundBank, Span } from '../sound-bank.ts'
import { decodeMp3 } from './decode.ts'
import { measurePileUp, type PileUp } from './pile-up.ts'
import { measureSeam, type Seam } from './seam.ts'

export interface CueFigures {
  peakDb: number
  /** Of the quietest take. */
  lufs: number
  /** The longest wait, in any take, from the start of the sprite to the sound. */
  onsetMs: number
  /** The peak just outside the sprite, where playback would cut a take off. */
  cutOffDb: number
  seam?: Seam
  pileUp?: PileUp
}

export interface MusicFigures {
  peakDb: number
  lufs: number
  seconds: number
  seam: Seam
}

export interface BankFigures {
  bytes: number
  cues: Record<string, CueFigures>
  music?: MusicFigures
}

/** A sound has begun once it comes within 30 dB of its peak. */
const ONSET_RATIO = 0.03
const EDGE_MS = 10

function cut(signal: Signal, sampleRate: number, [startMs, durationMs]: Span): Signal {
  const start = toSamples(startMs / 1000, sampleRate)
  return signal.subarray(start, start + toSamples(durationMs / 1000, sampleRate))
}

function measureCue(sprite: CueSprite, file: Recording): CueFigures {
  const {
    sampleRate,
    channels: [signal = new Float32Array()],
  } = file
  const takes = sprite.takes.map((span) => cut(signal, sampleRate, span))
  const [firstSpan] = sprite.takes
  const edges = sprite.takes.flatMap(([start, duration]) =>
    [start - EDGE_MS, start + duration].map((edge) => cut(signal, sampleRate, [edge, EDGE_MS])),
  )
  const onsets = takes.map((take) => onsetMs(take, sampleRate, peakOf(take) * ONSET_RATIO))
  return {
    peakDb: toDecibels(Math.max(...takes.map(peakOf))),
    lufs: Math.min(...takes.map((take) => burstLoudness(take, sampleRate))),
    onsetMs: Math.max(...onsets.map((onset) => onset ?? Infinity)),
    ...(sprite.loops && firstSpan
      ? { cutOffDb: -Infinity, seam: measureSeam(file, firstSpan) }
      : {
          cutOffDb: toDecibels(Math.max(...edges.map(peakOf))),
          pileUp: measurePileUp(sprite, takes),
        }),
  }
}

function measureMusic(file: Recording, loop: Span): MusicFigures {
  const { sampleRate } = file
  const channels = file.channels.map((channel) => cut(channel, sampleRate, loop))
  return {
    peakDb: toDecibels(Math.max(...channels.map(peakOf))),
    lufs: integratedLoudness({ channels, sampleRate }),
    seconds: (channels[0]?.length ?? 0) / sampleRate,
    seam: measureSeam(file, loop),
  }
}

/** Decodes a bank's files, whose URLs must be `file:` ones, and measures what they hold. */
export async function measureSoundBank(bank: SoundBank<string>): Promise<BankFigures> {
  let bytes = 0

  async function decode(url: string): Promise<Recording> {
    const file = await readFile(new URL(url))
    bytes += file.length
    return decodeMp3(file)
  }

  const effects = await decode(bank.effectsUrl)
  const music = bank.music && measureMusic(await decode(bank.music.url), bank.music.loop)
  const cues = Object.entries(bank.cues).map(([cue, sprite]) => [cue, measureCue(sprite, effects)])
  return { bytes, cues: Object.fromEntries(cues), music }
}
