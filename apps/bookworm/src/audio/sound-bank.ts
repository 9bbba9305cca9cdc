// Written by the "audio" script: edit the sounds' source and run that again.
import type { SoundBank } from '@lexicade/audio/player'

export type Cue =
  | 'clack'
  | 'munch'
  | 'glissando'
  | 'crackle'
  | 'bookClose'
  | 'invalid'
  | 'ignite'
  | 'extinguish'
  | 'levelUp'
  | 'bonus'
  | 'scramble'
  | 'warning'

export const soundBank: SoundBank<Cue> = {
  effectsUrl: new URL('./effects.mp3', import.meta.url).href,
  firstSoundMs: 105,
  cues: {
    clack: {
      takes: [
        [103, 109],
        [290, 119],
        [487, 106],
      ],
      minGapMs: 25,
      maxVoices: 3,
      detune: 0.12,
    },
    munch: {
      takes: [
        [671, 463],
        [1212, 456],
        [1746, 442],
      ],
      minGapMs: 80,
      maxVoices: 2,
      detune: 0.8,
    },
    glissando: { takes: [[2266, 1345]], minGapMs: 80, maxVoices: 2, detune: 0, ducks: true },
    crackle: { takes: [[3891, 5000]], minGapMs: 80, maxVoices: 2, detune: 0, loops: true },
    bookClose: { takes: [[9169, 1834]], minGapMs: 80, maxVoices: 1, detune: 0, ducks: true },
    invalid: { takes: [[11081, 382]], minGapMs: 80, maxVoices: 1, detune: 0.2 },
    ignite: { takes: [[11541, 782]], minGapMs: 200, maxVoices: 2, detune: 1 },
    extinguish: { takes: [[12401, 717]], minGapMs: 200, maxVoices: 2, detune: 1 },
    levelUp: { takes: [[13196, 1731]], minGapMs: 80, maxVoices: 1, detune: 0, ducks: true },
    bonus: { takes: [[15005, 682]], minGapMs: 80, maxVoices: 2, detune: 0 },
    scramble: { takes: [[15765, 587]], minGapMs: 600, maxVoices: 1, detune: 0.8 },
    warning: { takes: [[16430, 850]], minGapMs: 500, maxVoices: 1, detune: 0 },
  },
  music: { url: new URL('./music.mp3', import.meta.url).href, loop: [1470, 73800] },
}
