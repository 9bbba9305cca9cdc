import { bandPass, lowPass } from './dsp/filters.ts'
import type { Random } from './dsp/random.ts'
import { amplify, generate, mix, peakOf, SAMPLE_RATE, toSamples } from './dsp/signal.ts'
import type { Signal } from './dsp/signal.ts'
import { hertzOf } from './score/pitch.ts'

export { lowPass, mix }
export type { Random, Signal }

/** Times are in seconds. */
interface Envelope {
  attack?: number
  hold?: number
  /** The time taken to die away by 60 dB. */
  decay: number
}

interface Tone extends Envelope {
  /** A steady pitch, or the pitch at each moment. */
  hz: number | ((time: number) => number)
  /** The strength of the fundamental and of each overtone. */
  harmonics?: readonly number[]
}

/** An object's resonant modes, relative to its fundamental. */
type Modes = readonly (readonly [pitch: number, gain: number, decay: number])[]

const WOOD: Modes = [
  [1, 1, 1],
  [1.58, 0.5, 0.6],
  [2.57, 0.4, 0.45],
  [4.1, 0.18, 0.3],
]
const CHIME: Modes = [
  [1, 1, 1],
  [1.003, 0.25, 0.9],
  [2, 0.2, 0.55],
  [3.01, 0.08, 0.3],
  [5.4, 0.04, 0.12],
]
const MARIMBA: Modes = [
  [1, 1, 1],
  [2, 0.12, 0.5],
  [3.98, 0.25, 0.25],
  [9.2, 0.04, 0.08],
]
const HIGHEST_MODE_HZ = 12_000

const ROOM_DECAY_SECONDS = 0.9
const ROOM_ECHO_SECONDS = [0.0233, 0.0297, 0.0371, 0.0411, 0.0479, 0.0557]

function shape(
  { attack = 0.001, hold = 0, decay }: Envelope,
  next: (time: number) => number,
): Signal {
  return generate(attack + hold + decay, (time) => {
    const rise = Math.sin((Math.min(1, time / attack) * Math.PI) / 2) ** 2
    const fall = 1000 ** (-Math.max(0, time - attack - hold) / decay)
    return next(time) * rise * fall
  })
}

function strike(modes: Modes, hz: number, decay: number): Signal {
  return mix(
    modes
      .filter(([pitch]) => hz * pitch < HIGHEST_MODE_HZ)
      .map(([pitch, gain, life]) => ({
        signal: tone({ hz: hz * pitch, decay: decay * life }),
        gain,
      })),
  )
}

export function tone({ hz, harmonics = [1], ...envelope }: Tone): Signal {
  let phase = 0
  return shape(envelope, (time) => {
    phase += (2 * Math.PI * (typeof hz === 'number' ? hz : hz(time))) / SAMPLE_RATE
    return harmonics.reduce((total, gain, index) => total + gain * Math.sin(phase * (index + 1)), 0)
  })
}

/** A pitch for `tone` that slides from one frequency to another and stays there. */
export function glide(fromHz: number, toHz: number, seconds: number): (time: number) => number {
  return (time) => fromHz * (toHz / fromHz) ** Math.min(1, time / seconds)
}

/** A burst of noise around `hz`, with a peak of 1. A higher `q` narrows it. */
export function noise(
  random: Random,
  { hz, q = 1, ...envelope }: Envelope & { hz: number; q?: number },
): Signal {
  const hiss = shape(envelope, () => random(-1, 1))
  const band = bandPass(bandPass(hiss, hz, q), hz, q)
  return amplify(band, 1 / peakOf(band))
}

/** A struck block of wood. */
export function wood(random: Random, hz: number, decay: number): Signal {
  const contact = noise(random, { hz: hz * random(2.6, 3.4), attack: 0.0004, decay: 0.02 })
  return mix([{ signal: strike(WOOD, hz, decay) }, { signal: contact, gain: 0.5 }])
}

export function chime(note: string, decay = 1.1): Signal {
  return strike(CHIME, hertzOf(note), decay)
}

export function marimba(note: string, decay = 0.5): Signal {
  return strike(MARIMBA, hertzOf(note), decay)
}

/** A soft synthesiser note: two slightly detuned oscillators. */
export function pad(note: string, envelope: Envelope): Signal {
  const harmonics = [1, 0.4, 0.22, 0.1, 0.05]
  return mix([
    { signal: tone({ hz: hertzOf(note), harmonics, ...envelope }) },
    { signal: tone({ hz: hertzOf(note) * 1.005, harmonics, ...envelope }), gain: 0.4 },
  ])
}

/** Plays space-separated notes, `gap` seconds apart. */
export function arpeggio(notes: string, gap: number, play: (note: string) => Signal): Signal {
  return mix(notes.split(' ').map((note, index) => ({ signal: play(note), at: index * gap })))
}

/** Many small sounds at random moments and strengths: a crunch, a rustle, a fire. */
export function scatter(
  random: Random,
  { count, seconds }: { count: number; seconds: number },
  grain: () => Signal,
): Signal {
  return mix(
    Array.from({ length: count }, (_, index) => ({
      signal: grain(),
      at: ((index === 0 ? 0 : index + random(-0.9, 0.9)) * seconds) / count,
      gain: random(0.45, 1) ** 2,
    })),
  )
}

/** Adds the reverberation of a small, soft room. */
export function inRoom(signal: Signal, wetness = 0.3): Signal {
  const dark = lowPass(signal, 4000)
  const echoes = ROOM_ECHO_SECONDS.map((seconds) => {
    const delay = toSamples(seconds)
    const feedback = 1000 ** (-seconds / ROOM_DECAY_SECONDS)
    const echo = new Float32Array(signal.length + toSamples(ROOM_DECAY_SECONDS))
    for (let index = delay; index < echo.length; index++) {
      echo[index] = ((dark[index - delay] ?? 0) + (echo[index - delay] ?? 0)) * feedback
    }
    return { signal: echo, gain: wetness / ROOM_ECHO_SECONDS.length }
  })
  return mix([{ signal }, ...echoes])
}
