import { Howl, type SoundSpriteDefinitions } from 'howler'
import type { CueSprite, SoundBank } from '../sound-bank.ts'
import { createFadingLoop, type FadingLoop } from './fading-loop.ts'
import type { PlayOptions } from './player-state.ts'
import { createVoiceGate, type Voice, type VoiceGate } from './voices.ts'

const SUSTAIN_FADE_MS = 350

export interface EffectsPlayer<Cue extends string> {
  isLoaded(): boolean
  play(cue: Cue, options: PlayOptions, gain: number): Voice | undefined
  /** Fades the looping cues in `wanted` to `gain`, and all others out. */
  sustain(wanted: ReadonlySet<Cue>, gain: number): void
  dispose(): void
}

function spriteName(cue: string, take: number): string {
  return `${cue}:${take}`
}

function spriteDefinitions(bank: SoundBank<string>, delayMs: number): SoundSpriteDefinitions {
  return Object.fromEntries(
    Object.entries(bank.cues).flatMap(([cue, { takes, loops = false }]) =>
      takes.map(([start, duration], take) => [
        spriteName(cue, take),
        [start + delayMs, duration, loops],
      ]),
    ),
  )
}

function announce(cue: string): void {
  window.dispatchEvent(new CustomEvent('lexicade:cue', { detail: cue }))
}

export function createEffectsPlayer<Cue extends string>(
  bank: SoundBank<Cue>,
  delayMs: number,
  onLoad: () => void,
): EffectsPlayer<Cue> {
  const sprite = spriteDefinitions(bank, delayMs)
  // `play` starts a voice before its volume can be set, so the default is silence.
  const howl = new Howl({ src: [bank.effectsUrl], volume: 0, sprite, onload: onLoad })
  const gates = new Map<string, VoiceGate>()
  const loops = new Map<string, FadingLoop>()

  for (const [cue, cueSprite] of Object.entries<CueSprite>(bank.cues)) {
    if (cueSprite.loops) {
      const loop = createFadingLoop(howl, spriteName(cue, 0), () => announce(cue))
      loops.set(cue, loop)
    } else gates.set(cue, createVoiceGate(cueSprite, Math.random))
  }

  return {
    isLoaded: () => howl.state() === 'loaded',
    play(cue, options, gain) {
      const voice = gates.get(cue)?.(performance.now(), options)
      if (!voice) return undefined
      const id = howl.play(spriteName(cue, voice.take))
      howl.volume(voice.volume * gain, id)
      howl.rate(voice.rate, id)
      announce(cue)
      return voice
    },
    sustain(wanted: ReadonlySet<string>, gain) {
      for (const [cue, loop] of loops) loop.fadeTo(wanted.has(cue) ? gain : 0, SUSTAIN_FADE_MS)
    },
    dispose: () => void howl.unload(),
  }
}
