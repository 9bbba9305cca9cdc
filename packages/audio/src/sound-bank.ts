/** A stretch of an audio file. */
export type Span = readonly [startMs: number, durationMs: number]

/** How a cue behaves when it is asked for again and again. */
export interface CueRules {
  /** Requests that come sooner than this after the last start are dropped. */
  minGapMs: number
  /** How many copies may sound at once. */
  maxVoices: number
  /** Each play is retuned at random by up to this many semitones, either way. */
  detune: number
  /** The music dips while this cue sounds. */
  ducks?: boolean
  /** The cue is a seamless loop, for `sustain`. */
  loops?: boolean
}

export interface CueSprite extends CueRules {
  /** Different recordings of the same sound; no take is played twice in a row. */
  takes: readonly Span[]
}

/** Everything that a game can sound: one file of effects, and perhaps one of music. */
export interface SoundBank<Cue extends string> {
  effectsUrl: string
  /** When the effects file first sounds. It lets the player allow for each browser's MP3 delay. */
  firstSoundMs?: number
  cues: Readonly<Record<Cue, CueSprite>>
  music?: { url: string; loop: Span }
}
