import type { Instrument } from './instruments.ts'

export interface Part {
  instrument: Instrument
  /** Loudness while playing, in LU relative to the other parts. */
  level: number
  /** How hard it is played, from 1 to 127. This sets the timbre; `level` sets the balance. */
  velocity?: number
  /** From −1 (left) to 1. */
  pan?: number
  /** From 0 to 1. */
  reverb?: number
  /** The share of its written length for which a note sounds, or 'ring' for the rest of its bar. */
  length?: number | 'ring'
  /** Seconds between the notes of a chord, from the lowest up. */
  strum?: number
  /** Softens the part above this frequency. */
  cutoffHz?: number
}

export interface Score<PartName extends string = string> {
  title: string
  beatsPerMinute: number
  beatsPerBar: number
  /** Where in the beat the off-beat falls: 0.5 is straight, 0.67 a full shuffle. */
  swing?: number
  /** The pitch drift of a worn tape, in cents. */
  wow?: number
  parts: Record<PartName, Part>
  /** Names for chords, such as `{ Am: 'A3+C4+E4' }`. */
  chords?: Record<string, string>
  /** Played in order. A part with fewer bars than its section repeats; one left out rests. */
  sections: Partial<Record<PartName, string>>[]
}
