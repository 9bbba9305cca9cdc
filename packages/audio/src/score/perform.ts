import type { Random } from '../dsp/random.ts'
import type { WrittenNote } from './notation.ts'
import type { Part } from './score.ts'

/** Times are in seconds. */
export interface PlayedNote {
  key: number
  velocity: number
  start: number
  end: number
}

export interface Feel {
  secondsPerBeat: number
  beatsPerBar: number
  swing: number
}

const DEFAULT_VELOCITY = 72
const DEFAULT_LENGTH = 0.95
const JITTER_SECONDS = 0.008
const VELOCITY_JITTER = 0.05
const BEAT_STRESS = { first: 1.05, other: 1, between: 0.92 }
const PHRASE_BARS = 4
const PHRASE_SWELL = 0.08
/** A key must be up for a moment before it can be played again. */
const RELEASE_SECONDS = 0.004

function secondsAt(beat: number, { secondsPerBeat, swing }: Feel): number {
  const within = beat % 1
  const swung = within < 0.5 ? within * 2 * swing : 1 - (1 - within) * 2 * (1 - swing)
  return (Math.floor(beat) + swung) * secondsPerBeat
}

/** Accents the first beat of a bar, and swells towards the middle of a phrase. */
function expressionAt(beat: number, { beatsPerBar }: Feel): number {
  const phrase = (beat / beatsPerBar / PHRASE_BARS) % 1
  const swell = 1 + PHRASE_SWELL * Math.sin(Math.PI * phrase)
  if (beat % beatsPerBar === 0) return swell * BEAT_STRESS.first
  return swell * (Number.isInteger(beat) ? BEAT_STRESS.other : BEAT_STRESS.between)
}

function endBeatOf(note: WrittenNote, { length = DEFAULT_LENGTH }: Part, feel: Feel): number {
  if (length !== 'ring') return note.start + note.length * length
  return Math.ceil((note.start + note.length) / feel.beatsPerBar) * feel.beatsPerBar
}

/** Humanises written notes with swing, accents and random timing and velocity. */
export function perform(
  notes: readonly WrittenNote[],
  part: Part,
  feel: Feel,
  random: Random,
): PlayedNote[] {
  const { velocity = DEFAULT_VELOCITY, strum = 0 } = part
  const played = notes.flatMap((note) => {
    const start = secondsAt(note.start, feel) + random(-JITTER_SECONDS, JITTER_SECONDS)
    const force = velocity * note.stress * expressionAt(note.start, feel)
    return note.keys.map((key, index) => ({
      key,
      velocity: Math.min(127, Math.round(force * random(1 - VELOCITY_JITTER, 1 + VELOCITY_JITTER))),
      start: Math.max(0, start) + index * strum,
      end: secondsAt(endBeatOf(note, part, feel), feel) + index * strum,
    }))
  })
  return played.map((note) => {
    const repeat = played.find(({ key, start }) => key === note.key && start > note.start)
    return { ...note, end: Math.min(note.end, (repeat?.start ?? Infinity) - RELEASE_SECONDS) }
  })
}
