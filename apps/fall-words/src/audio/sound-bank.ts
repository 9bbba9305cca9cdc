// Written by the "audio" script: edit the sounds' source and run that again.
import type { SoundBank } from '@lexicade/audio/player'

export type Cue =
  | 'key'
  | 'erase'
  | 'release'
  | 'knock'
  | 'bumper'
  | 'star'
  | 'win'
  | 'fail'
  | 'message'

export const soundBank: SoundBank<Cue> = {
  effectsUrl: new URL('./effects.mp3', import.meta.url).href,
  firstSoundMs: 105,
  cues: {
    key: {
      takes: [
        [103, 93],
        [274, 93],
        [445, 100],
        [623, 98],
      ],
      minGapMs: 25,
      maxVoices: 3,
      detune: 0.7,
    },
    erase: {
      takes: [
        [799, 92],
        [969, 96],
      ],
      minGapMs: 40,
      maxVoices: 2,
      detune: 0.5,
    },
    release: { takes: [[1143, 344]], minGapMs: 80, maxVoices: 2, detune: 0.4 },
    knock: {
      takes: [
        [1565, 132],
        [1775, 144],
        [1997, 132],
        [2207, 139],
        [2424, 126],
      ],
      minGapMs: 80,
      maxVoices: 3,
      detune: 1.5,
    },
    bumper: { takes: [[2628, 414]], minGapMs: 110, maxVoices: 2, detune: 1 },
    star: { takes: [[3120, 977]], minGapMs: 50, maxVoices: 3, detune: 0.05 },
    win: { takes: [[4175, 2190]], minGapMs: 80, maxVoices: 1, detune: 0, ducks: true },
    fail: { takes: [[6443, 794]], minGapMs: 80, maxVoices: 1, detune: 0 },
    message: { takes: [[7315, 255]], minGapMs: 80, maxVoices: 2, detune: 0.4 },
  },
  music: { url: new URL('./music.mp3', import.meta.url).href, loop: [790, 77760] },
}
