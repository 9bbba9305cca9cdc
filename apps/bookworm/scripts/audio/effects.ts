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

const FIRE_SECONDS = 5

/** Crumbs breaking over the thump of a jaw. */
function bite(random: Random, jawHz: number): Signal {
  const crumbs = scatter(random, { count: 16, seconds: 0.085 }, () =>
    noise(random, { hz: random(900, 3800), q: 1.5, decay: random(0.015, 0.05) }),
  )
  const jaw = tone({
    hz: glide(jawHz, jawHz * 0.6, 0.07),
    harmonics: [1, 0.6, 0.3],
    attack: 0.006,
    decay: 0.16,
  })
  return mix([{ signal: crumbs }, { signal: jaw, gain: 0.3 }])
}

function embers(random: Random, count: number, seconds: number): Signal {
  return scatter(random, { count, seconds }, () =>
    noise(random, { hz: random(1100, 5200), q: 1.2, attack: 0.0003, decay: random(0.006, 0.03) }),
  )
}

function fire(random: Random): Signal {
  const seconds = FIRE_SECONDS
  const flames = scatter(random, { count: 28, seconds }, () =>
    noise(random, { hz: random(220, 700), q: 0.5, attack: 0.25, decay: 1.2 }),
  )
  const pops = scatter(random, { count: 9, seconds }, () =>
    noise(random, { hz: random(700, 1700), q: 2, decay: 0.05 }),
  )
  return mix([
    { signal: flames, gain: 0.16 },
    { signal: embers(random, 130, seconds), gain: 0.22 },
    { signal: embers(random, 21, seconds), gain: 0.8, at: 0.3 },
    { signal: pops, at: 0.6 },
  ])
}

function rifflePages(random: Random, count: number, seconds: number): Signal {
  return scatter(random, { count, seconds }, () =>
    noise(random, { hz: random(1600, 3600), q: 0.8, attack: 0.005, decay: 0.1 }),
  )
}

/** The last pages flutter, the cover slams and bounces, and the librarian objects. */
function closeBook(random: Random): Signal {
  const slam = mix([
    { signal: tone({ hz: glide(170, 70, 0.1), harmonics: [1, 0.5, 0.3], decay: 0.4 }), gain: 0.7 },
    { signal: noise(random, { hz: 480, q: 0.6, decay: 0.22 }) },
    { signal: wood(random, 260, 0.16), gain: 0.4 },
  ])
  const shush = noise(random, { hz: 3300, q: 1.1, attack: 0.14, hold: 0.35, decay: 0.7 })
  return inRoom(
    mix([
      { signal: rifflePages(random, 8, 0.28), gain: 0.35 },
      { signal: slam, at: 0.34 },
      { signal: slam, at: 0.47, gain: 0.2 },
      { signal: shush, at: 0.95, gain: 0.2 },
    ]),
  )
}

function reed(hz: number, hold: number): Signal {
  const harmonics = [0.7, 1, 0.8, 0.35, 0.2, 0.08]
  return tone({ hz: glide(hz, hz * 0.96, hold), harmonics, attack: 0.012, hold, decay: 0.12 })
}

/** Pitched effects are in F major, like the music. */
export const effects: Effects = {
  clack: {
    loudness: -19,
    takes: 3,
    minGapMs: 25,
    maxVoices: 3,
    // Small, so that the rise along a word stays plain.
    detune: 0.12,
    make: (random) => wood(random, 698, random(0.11, 0.14)),
  },
  munch: {
    loudness: -18,
    takes: 3,
    detune: 0.8,
    make: (random) =>
      mix([
        { signal: bite(random, 300) },
        { signal: bite(random, 260), at: random(0.15, 0.17), gain: 0.8 },
        { signal: bite(random, 230), at: random(0.31, 0.34), gain: 0.65 },
      ]),
  },
  glissando: {
    loudness: -16,
    ducks: true,
    make: () => inRoom(arpeggio('F4 A4 C5 D5 F5 G5 A5 C6 D6 F6 A6 C7', 0.045, chime)),
  },
  crackle: { loudness: -24, loopSeconds: FIRE_SECONDS, make: fire },
  bookClose: { loudness: -15, maxVoices: 1, ducks: true, make: closeBook },
  invalid: {
    loudness: -20,
    maxVoices: 1,
    detune: 0.2,
    make: () => mix([{ signal: reed(220, 0.06) }, { signal: reed(175, 0.12), at: 0.14 }]),
  },
  ignite: {
    loudness: -19,
    minGapMs: 200,
    detune: 1,
    make: (random) =>
      mix([
        { signal: noise(random, { hz: 2800, attack: 0.003, hold: 0.04, decay: 0.12 }), gain: 0.5 },
        { signal: noise(random, { hz: 420, q: 0.6, attack: 0.1, decay: 0.8 }), at: 0.03 },
        { signal: embers(random, 12, 0.45), at: 0.12, gain: 0.5 },
      ]),
  },
  extinguish: {
    loudness: -20,
    minGapMs: 200,
    detune: 1,
    make: (random) =>
      mix([
        { signal: tone({ hz: glide(500, 1200, 0.05), decay: 0.14 }), gain: 0.5 },
        { signal: noise(random, { hz: 4600, q: 0.9, attack: 0.03, hold: 0.06, decay: 0.8 }) },
      ]),
  },
  levelUp: {
    loudness: -15,
    maxVoices: 1,
    ducks: true,
    make: () =>
      inRoom(
        mix([
          { signal: arpeggio('C5 F5 A5 C6', 0.1, marimba) },
          { signal: arpeggio('Bb4 E5 G5', 0.008, marimba), at: 0.45, gain: 0.5 },
          {
            signal: arpeggio('F4 A5 C6 F6', 0.015, (note) => chime(note, 1.4)),
            at: 0.62,
            gain: 0.55,
          },
        ]),
      ),
  },
  bonus: {
    loudness: -18,
    make: () => inRoom(arpeggio('C6 F6 A6', 0.06, (note) => chime(note, 0.7))),
  },
  scramble: {
    loudness: -19,
    minGapMs: 600,
    maxVoices: 1,
    detune: 0.8,
    make: (random) =>
      scatter(random, { count: 20, seconds: 0.55 }, () => wood(random, random(480, 1150), 0.08)),
  },
  warning: {
    loudness: -18,
    minGapMs: 500,
    maxVoices: 1,
    make: () => inRoom(arpeggio('Db5 C5 Db5 C5', 0.13, marimba)),
  },
}
