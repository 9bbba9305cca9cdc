import type { Effects } from '@lexicade/audio/render'
import {
  arpeggio,
  chime,
  glide,
  inRoom,
  marimba,
  mix,
  noise,
  scatter,
  tone,
  wood,
} from '@lexicade/audio/synth'
import type { Random, Signal } from '@lexicade/audio/synth'

/** A wood block mixed with a short tone, whose pitch slides by the ratio `bend`. */
function pop(random: Random, hz: number, bend: number): Signal {
  return mix([
    { signal: tone({ hz: glide(hz / bend, hz, 0.025), decay: 0.13 }) },
    { signal: wood(random, hz, 0.06), gain: 0.5 },
  ])
}

/** Pitched effects are in G major, like the music. */
export const effects: Effects = {
  tap: {
    loudness: -19,
    takes: 3,
    minGapMs: 25,
    maxVoices: 3,
    detune: 0.4,
    make: (random) => pop(random, 1175, 1.35),
  },
  deselect: {
    loudness: -21,
    takes: 3,
    minGapMs: 25,
    maxVoices: 3,
    detune: 0.4,
    make: (random) => pop(random, 784, 0.85),
  },
  shuffle: {
    loudness: -21,
    takes: 2,
    maxVoices: 1,
    detune: 0.8,
    make: (random) =>
      scatter(random, { count: 11, seconds: 0.38 }, () =>
        mix([
          { signal: noise(random, { hz: random(1500, 3200), q: 0.8, attack: 0.005, decay: 0.11 }) },
          { signal: wood(random, random(500, 900), 0.05), gain: 0.25 },
        ]),
      ),
  },
  success: {
    loudness: -16,
    ducks: true,
    make: () => inRoom(arpeggio('G4 B4 D5 G5 B5 D6', 0.055, chime)),
  },
  wobble: {
    loudness: -20,
    maxVoices: 1,
    detune: 0.3,
    make: () => {
      const sag = glide(330, 247, 0.35)
      const hz = (time: number): number =>
        sag(time) * (1 + 0.08 * Math.sin(2 * Math.PI * 10 * time))
      return tone({ hz, harmonics: [1, 0.45, 0.15], attack: 0.008, hold: 0.18, decay: 0.4 })
    },
  },
  hint: { loudness: -20, make: () => inRoom(arpeggio('A5 D6', 0.11, (note) => chime(note, 0.8))) },
  win: {
    loudness: -15,
    maxVoices: 1,
    ducks: true,
    make: () =>
      inRoom(
        mix([
          { signal: arpeggio('C5 E5 G5', 0.08, marimba) },
          { signal: arpeggio('D5 F#5 A5', 0.08, marimba), at: 0.3 },
          {
            signal: arpeggio('G3 G4 D5 G5 B5 D6 G6', 0.04, (note) => chime(note, 1.8)),
            at: 0.6,
            gain: 0.7,
          },
        ]),
      ),
  },
}
