/** General MIDI programs, counted from 0. */
export const PROGRAMS = {
  piano: 0,
  electricPiano: 4,
  celesta: 8,
  vibraphone: 11,
  marimba: 12,
  nylonGuitar: 24,
  uprightBass: 32,
  electricBass: 33,
  pizzicatoStrings: 45,
  harp: 46,
  slowStrings: 49,
  oboe: 68,
  bassoon: 70,
  clarinet: 71,
  flute: 73,
  warmPad: 89,
} as const

/** Programs of the percussion channel, on which each key is a different drum. */
export const DRUM_KITS = { jazzKit: 32, brushKit: 40 } as const

export type Instrument = keyof typeof PROGRAMS | keyof typeof DRUM_KITS

/** Names that every score may use for the keys of a drum kit. */
export const DRUMS: Readonly<Record<string, string>> = {
  kick: 'C2',
  rim: 'C#2',
  snare: 'D2',
  hat: 'F#2',
  shaker: 'A#4',
  triangle: 'A5',
}
