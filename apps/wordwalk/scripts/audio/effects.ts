import type { Effects } from '@lexicade/audio/render'
import {
  arpeggio,
  chime,
  glide,
  inRoom,
  lowPass,
  marimba,
  mix,
  noise,
  tone,
  wood,
} from '@lexicade/audio/synth'
import type { Random, Signal } from '@lexicade/audio/synth'

/** A soft shoe on a wooden floor: the heel, then the sole. */
function footfall(random: Random, floorHz: number): Signal {
  const shoe = mix([
    { signal: wood(random, floorHz, 0.09), gain: 0.5 },
    { signal: noise(random, { hz: 520, q: 0.7, attack: 0.003, decay: 0.09 }) },
    {
      signal: noise(random, { hz: 1200, attack: 0.01, decay: 0.08 }),
      at: random(0.03, 0.045),
      gain: 0.3,
    },
  ])
  return lowPass(shoe, 2200)
}

/** Everything is quiet and short: thirty devices may be playing in one room. */
export const effects: Effects = {
  step: {
    loudness: -31,
    takes: 4,
    minGapMs: 140,
    detune: 1,
    make: (random) => footfall(random, random(190, 240)),
  },
  jump: {
    loudness: -25,
    maxVoices: 1,
    detune: 0.6,
    make: () =>
      tone({
        hz: glide(294, 622, 0.14),
        harmonics: [1, 0.25],
        attack: 0.006,
        hold: 0.05,
        decay: 0.22,
      }),
  },
  land: {
    loudness: -26,
    takes: 2,
    minGapMs: 140,
    detune: 0.8,
    make: (random) =>
      mix([
        { signal: footfall(random, 160) },
        { signal: footfall(random, 190), at: 0.03, gain: 0.7 },
      ]),
  },
  right: {
    loudness: -18,
    maxVoices: 1,
    make: () => inRoom(arpeggio('C5 E5 G5 C6', 0.07, (note) => chime(note, 0.8))),
  },
  wrong: { loudness: -22, maxVoices: 1, make: () => inRoom(arpeggio('G4 E4', 0.16, marimba), 0.2) },
}
