import { Howl } from 'howler'
import type { SoundSpriteDefinitions } from 'howler'
import type { CueSprite, SoundBank } from '../sound-bank.ts'
import { createFadingLoop } from './fading-loop.ts'
import type { FadingLoop } from './fading-loop.ts'
import { createVoiceGate } from './voices.ts'
import type { Voice, VoiceGate } from './voices.ts'
import type { PlayOptions } from './wishes.ts'

const SUSTAIN_FADE_MS = 350

export interface Effects<Cue extends string> {
  isLoaded(): boolean
  play(cue: Cue, options: PlayOptions, gain: number): Voice | undefined
  /** Fades the looping cues in `wanted` to `gain`, and all others out. */
  sustain(wanted: ReadonlySet<Cue>, gain: number): void
  dispose(): void
}

function spriteName(cue: string, take: number): string {
  return `${cue}:${take}`
}

function spriteDefinitions(bank: SoundBank<string>, driftMs: number): SoundSpriteDefinitions {
  return Object.fromEntries(
    Object.entries(bank.cues).flatMap(([cue, { takes, loops = false }]) =>
      takes.map(([start, duration], take) => [
        spriteName(cue, take),
        [start + driftMs, duration, loops],
      ]),
    ),
  )
}

function announce(cue: string): void {
  window.dispatchEvent(new CustomEvent('lexicade:cue', { detail: cue }))
}

export function createEffects<Cue extends string>(
  bank: SoundBank<Cue>,
  driftMs: number,
  onLoad: () => void,
): Effects<Cue> {
  const sprite = spriteDefinitions(bank, driftMs)
  // Voices begin silent and are raised, so none can burst out before its volume is set.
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
