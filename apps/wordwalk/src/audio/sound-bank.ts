// Written by the "audio" script: edit the sounds' source and run that again.
import type { SoundBank } from '@lexicade/audio/player'

export type Cue = 'step' | 'jump' | 'land' | 'right' | 'wrong'

export const soundBank: SoundBank<Cue> = {
  effectsUrl: new URL('./effects.mp3', import.meta.url).href,
  firstSoundMs: 106,
  cues: {
    step: {
      takes: [
        [103, 109],
        [290, 104],
        [472, 107],
        [657, 105],
      ],
      minGapMs: 140,
      maxVoices: 2,
      detune: 1,
    },
    jump: { takes: [[840, 247]], minGapMs: 80, maxVoices: 1, detune: 0.6 },
    land: {
      takes: [
        [1165, 141],
        [1384, 143],
      ],
      minGapMs: 140,
      maxVoices: 2,
      detune: 0.8,
    },
    right: { takes: [[1605, 849]], minGapMs: 80, maxVoices: 1, detune: 0 },
    wrong: { takes: [[2532, 599]], minGapMs: 80, maxVoices: 1, detune: 0 },
  },
}
