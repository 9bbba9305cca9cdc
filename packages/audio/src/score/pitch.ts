const SEMITONES_ABOVE_C: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 }
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1 }
const CONCERT_A = { key: 69, hz: 440 }

/** The MIDI key of a name such as `C4` (middle C, 60), `F#3` or `Bb5`. */
export function keyOf(name: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? []
  const semitones = SEMITONES_ABOVE_C[letter]
  if (semitones === undefined) throw new Error(`"${name}" is not a note such as C4, F#3 or Bb5.`)
  return (Number(octave) + 1) * 12 + semitones + (ACCIDENTALS[accidental] ?? 0)
}

export function hertzOf(name: string): number {
  return CONCERT_A.hz * 2 ** ((keyOf(name) - CONCERT_A.key) / 12)
}
