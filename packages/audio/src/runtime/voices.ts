import type { CueSprite } from '../sound-bank.ts'
import { toGain } from './gains.ts'
import type { PlayOptions } from './player-state.ts'

const MIN_AUDIBLE = 0.02
const VOLUME_VARIATION = 0.12
const MAX_SEMITONES = 24
/** A cue this much louder than the last skips `minGapMs`, so a soft hit cannot mask it. */
const ACCENT_RATIO = 2

/** The fraction of a take that counts toward `maxVoices`; the rest is a faint tail. */
const BODY_SHARE = 0.5

/** One playing of a cue. */
export interface Voice {
  take: number
  volume: number
  rate: number
  /** When it stops counting toward `maxVoices`. */
  endsAt: number
}

/** Decides whether, and how, a cue sounds at `now` (in milliseconds). */
export type VoiceGate = (now: number, options: PlayOptions) => Voice | undefined

export function createVoiceGate(sprite: CueSprite, random: () => number): VoiceGate {
  let sounding: Voice[] = []
  let last = { startedAt: -Infinity, strength: 0, take: 0 }

  return (now, { volume = 1, semitones = 0 }) => {
    const strength = toGain(volume)
    const tooSoon = now - last.startedAt < sprite.minGapMs
    const accented = strength >= last.strength * ACCENT_RATIO
    sounding = sounding.filter((voice) => voice.endsAt > now)
    if (strength < MIN_AUDIBLE || sounding.length >= sprite.maxVoices) return undefined
    if (tooSoon && !accented) return undefined

    const takeCount = sprite.takes.length
    const take = (last.take + 1 + Math.floor(random() * (takeCount - 1))) % takeCount
    const shift = Math.max(-MAX_SEMITONES, Math.min(MAX_SEMITONES, semitones || 0))
    const rate = 2 ** ((shift + (random() * 2 - 1) * sprite.detune) / 12)
    // Each active voice makes the next one softer, so that overlapping voices do not clip.
    const crowding = Math.sqrt(1 + sounding.length)
    const voice = {
      take,
      rate,
      volume: (strength * (1 - random() * VOLUME_VARIATION)) / crowding,
      endsAt: now + ((sprite.takes[take]?.[1] ?? 0) * BODY_SHARE) / rate,
    }
    sounding.push(voice)
    last = { startedAt: now, strength, take }
    return voice
  }
}
