import type { Effects } from '@lexicade/audio/render'
import {
  arpeggio,
  chime,
  glide,
  inRoom,
  marimba,
  mix,
  noise,
  pad,
  tone,
  wood,
} from '@lexicade/audio/synth'
import type { Random, Signal } from '@lexicade/audio/synth'

/** A mechanical key: the switch clicks, the cap bottoms out, and the spring returns it. */
function keystroke(random: Random, bodyHz: number): Signal {
  return mix([
    { signal: noise(random, { hz: random(3000, 4000), q: 1.5, decay: 0.02 }), gain: 0.9 },
    { signal: wood(random, bodyHz * random(0.94, 1.06), 0.08), at: 0.008, gain: 0.6 },
    {
      signal: noise(random, { hz: 2400, q: 2, decay: 0.025 }),
      at: random(0.06, 0.075),
      gain: 0.25,
    },
  ])
}

function chord(notes: string, hold: number, decay: number): Signal {
  return arpeggio(notes, 0.012, (note) => pad(note, { attack: 0.012, hold, decay }))
}

/** Pitched effects are in E flat major, like the music. */
export const effects: Effects = {
  key: {
    loudness: -20,
    takes: 4,
    minGapMs: 25,
    maxVoices: 3,
    detune: 0.7,
    make: (random) => keystroke(random, 520),
  },
  erase: {
    loudness: -21,
    takes: 2,
    minGapMs: 40,
    detune: 0.5,
    make: (random) => keystroke(random, 360),
  },
  release: {
    loudness: -20,
    detune: 0.4,
    make: (random) =>
      mix([
        { signal: keystroke(random, 300) },
        { signal: tone({ hz: glide(784, 392, 0.22), attack: 0.02, decay: 0.45 }), gain: 0.3 },
        { signal: noise(random, { hz: 1300, attack: 0.08, decay: 0.35 }), gain: 0.25 },
      ]),
  },
  knock: {
    loudness: -19,
    takes: 5,
    // Much closer than this, separate knocks fuse into a rattle.
    minGapMs: 80,
    maxVoices: 3,
    detune: 1.5,
    make: (random) => wood(random, random(330, 470), random(0.13, 0.17)),
  },
  bumper: {
    loudness: -19,
    minGapMs: 110,
    detune: 1,
    make: () => {
      const rise = glide(233, 466, 0.1)
      const hz = (time: number): number =>
        rise(time) * (1 + 0.07 * Math.sin(2 * Math.PI * 21 * time))
      return tone({ hz, harmonics: [1, 0.4, 0.15], attack: 0.003, decay: 0.5 })
    },
  },
  star: {
    loudness: -17,
    minGapMs: 50,
    maxVoices: 3,
    detune: 0.05,
    make: () => inRoom(arpeggio('Bb5 Eb6 Bb6', 0.05, chime), 0.45),
  },
  win: {
    loudness: -15,
    maxVoices: 1,
    ducks: true,
    make: () =>
      inRoom(
        mix([
          { signal: chord('Ab3 Eb4 Ab4 C5', 0.2, 0.35) },
          { signal: chord('Bb3 F4 Bb4 D5', 0.2, 0.35), at: 0.3 },
          { signal: chord('Eb3 G4 Bb4 Eb5 G5', 0.4, 1.5), at: 0.6 },
          { signal: arpeggio('Eb6 G6 Bb6', 0.1, chime), at: 0.7, gain: 0.8 },
        ]),
      ),
  },
  fail: { loudness: -21, maxVoices: 1, make: () => inRoom(arpeggio('Bb4 G4 F4', 0.15, marimba)) },
  message: {
    loudness: -21,
    detune: 0.4,
    make: () =>
      mix([
        { signal: tone({ hz: glide(520, 784, 0.03), attack: 0.003, decay: 0.14 }) },
        {
          signal: tone({ hz: glide(784, 1245, 0.03), attack: 0.003, decay: 0.22 }),
          at: 0.07,
          gain: 0.7,
        },
      ]),
  },
}
