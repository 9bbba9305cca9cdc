// Written by the "audio" script: edit the sounds' source and run that again.
import type { SoundBank } from '@lexicade/audio/player'

export type Cue = 'tap' | 'deselect' | 'shuffle' | 'success' | 'wobble' | 'hint' | 'win'

export const soundBank: SoundBank<Cue> = {
  effectsUrl: new URL('./effects.mp3', import.meta.url).href,
  firstSoundMs: 105,
  cues: {
    tap: {
      takes: [
        [103, 118],
        [299, 116],
        [493, 117],
      ],
      minGapMs: 25,
      maxVoices: 3,
      detune: 0.4,
    },
    deselect: {
      takes: [
        [688, 116],
        [882, 114],
        [1074, 116],
      ],
      minGapMs: 25,
      maxVoices: 3,
      detune: 0.4,
    },
    shuffle: {
      takes: [
        [1268, 469],
        [1815, 437],
      ],
      minGapMs: 80,
      maxVoices: 1,
      detune: 0.8,
    },
    success: { takes: [[2330, 1166]], minGapMs: 80, maxVoices: 2, detune: 0, ducks: true },
    wobble: { takes: [[3574, 524]], minGapMs: 80, maxVoices: 1, detune: 0.3 },
    hint: { takes: [[4176, 771]], minGapMs: 80, maxVoices: 2, detune: 0 },
    win: { takes: [[5025, 2238]], minGapMs: 80, maxVoices: 1, detune: 0, ducks: true },
  },
  music: { url: new URL('./music.mp3', import.meta.url).href, loop: [1190, 78300] },
}
