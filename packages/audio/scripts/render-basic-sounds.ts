import { renderSoundBank } from '../src/render.ts'
import { arpeggio, chime, inRoom, marimba, wood } from '../src/synth.ts'

await renderSoundBank({
  folder: new URL('../src/basic-sounds/', import.meta.url),
  typesFrom: '../sound-bank.ts',
  effects: {
    tap: { loudness: -21, minGapMs: 30, detune: 0.6, make: (random) => wood(random, 880, 0.1) },
    right: { loudness: -17, make: () => arpeggio('G5 C6', 0.09, (note) => chime(note, 0.6)) },
    wrong: { loudness: -19, make: () => arpeggio('E4 C4', 0.13, marimba) },
    win: {
      loudness: -15,
      ducks: true,
      make: () => inRoom(arpeggio('C5 E5 G5 C6 E6', 0.09, chime)),
    },
  },
})
