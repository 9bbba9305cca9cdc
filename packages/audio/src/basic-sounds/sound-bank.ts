// Written by the "audio" script: edit the sounds' source and run that again.
import type { SoundBank } from '../sound-bank.ts'

export type Cue = 'tap' | 'right' | 'wrong' | 'win'

export const soundBank: SoundBank<Cue> = {
  effectsUrl: new URL('./effects.mp3', import.meta.url).href,
  firstSoundMs: 105,
  cues: {
    tap: { takes: [[103, 89]], minGapMs: 30, maxVoices: 2, detune: 0.6 },
    right: { takes: [[270, 559]], minGapMs: 80, maxVoices: 2, detune: 0 },
    wrong: { takes: [[907, 525]], minGapMs: 80, maxVoices: 2, detune: 0 },
    win: { takes: [[1510, 1216]], minGapMs: 80, maxVoices: 2, detune: 0, ducks: true },
  },
}
