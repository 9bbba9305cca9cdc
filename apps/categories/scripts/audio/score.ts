import type { Score } from '@lexicade/audio/render'

/** One bar of fingerpicking for each chord. */
const PICKING: Record<string, string> = {
  G: 'G2 D3 G3 B3 D4 B3',
  'G/B': 'B2 D3 G3 B3 D4 B3',
  'D/F#': 'F#2 D3 A3 D4 F#4? D4',
  D: 'D3 A3 D4 E4 F#4? D4',
  'D/C': 'C3 F#3 A3 D4 F#4? D4',
  Dsus: 'D3 A3 D4 G4? D4 A3',
  D7: 'D3 A3 C4 D4 F#4? C4',
  Em7: 'E2 E3 G3 B3 D4 B3',
  Bm7: 'B2 F#3 A3 B3 D4 B3',
  C: 'C3 E3 G3 C4 E4 C4',
  'C/E': 'E3 G3 C4 E4 G4? E4',
  Am7: 'A2 E3 G3 C4 E4 C4',
  Fmaj7: 'F2 F3 A3 C4 E4 C4',
}

function pick(chords: string): string {
  return chords
    .split(' ')
    .map((chord) => PICKING[chord] ?? chord)
    .join(' | ')
}

const brushes = 'kick? snare snare? | kick? . snare . snare? snare?'

/** A slow waltz over a descending bass line. */
const question = {
  vibraphone: `
    B4 - D5 | A4 - - | G4 - - A4 B4 - | F#4 - D4
    E4 G4 C5 | B4 - - A4 G4 - | E4 - - G4 C5 B4 | A4 - .`,
  guitar: pick('G D/F# Em7 Bm7 C G/B Am7 D'),
  bass: 'G2 | F#2 | E2 | B1 | C2 | B1 | A1 | D2',
}

/** The same opening, with a rising phrase before the cadence. */
const answer = {
  vibraphone: `
    B4 - D5 | A4 - - | G4 - - A4 B4 - | D5 - F#5
    E5 - - D5 C5 - | B4 - G4 | A4 - - B4 A4 - | G4 - .`,
  guitar: pick('G D/F# Em7 Bm7 C Em7 D7 G'),
  bass: 'G2 | F#2 | E2 | B1 | C2 - D2? | E2 | D2 - F#2? | G2 - B1?',
  brushes,
}

/** The piano has the melody, and the harmony moves as far as F major. */
const bridge = {
  piano: `
    . . E5 G5 E5 D5 | F#5 - D5 | . . D5 F#5 D5 B4 | E5 - B4
    . . C5 E5 A5 - | G5 - E5 | C5 - - B4 A4 - | D5 - .`,
  strings: 'E4+G4 | D4+F#4 | - | D4+G4 | C4+A4 | C4+G4 | - | D4+F#4',
  guitar: pick('C D/C Bm7 Em7 Fmaj7 C/E Am7 D'),
  bass: 'C2 | C2 | B1 | E2 | F2 | E2 | A1 | D2',
  brushes,
}

/** A sparse section, with the guitar almost alone. */
const interlude = {
  piano: 'G4+B4? | . . E5? | B4+D5? | . . A4? | G4+B4? | . . C5? | A4+D5? | F#4+C5?',
  guitar: pick('Em7 C G D/F# Em7 Am7 Dsus D7'),
  bass: '. | . | . | . | E2? | A1? | D2? | D2 E2? F#2?',
}

/** The answering phrase again, with the piano harmonising above it. */
const reprise = {
  ...answer,
  piano: '. | . . D5? E5? F#5? - | G5? | . | G5? - E5? | G5? - E5? | F#5? - C5? | B4? D5? G5?',
  strings: 'B3+D4 | A3+D4 | B3+E4 | B3+F#4 | C4+G4 | B3+G4 | C4+F#4 | B3+G4',
}

export const score: Score = {
  title: 'Patchwork Waltz',
  beatsPerMinute: 92,
  beatsPerBar: 3,
  swing: 0.52,
  parts: {
    vibraphone: {
      instrument: 'vibraphone',
      level: 0,
      pan: 0.2,
      length: 1,
      reverb: 0.8,
      cutoffHz: 5000,
    },
    piano: {
      instrument: 'piano',
      level: -2,
      velocity: 60,
      pan: 0.1,
      length: 1.1,
      reverb: 0.85,
      cutoffHz: 4200,
    },
    guitar: {
      instrument: 'nylonGuitar',
      level: -2.5,
      velocity: 64,
      pan: -0.25,
      length: 'ring',
      cutoffHz: 6000,
    },
    strings: {
      instrument: 'slowStrings',
      level: -12,
      velocity: 56,
      pan: 0.35,
      reverb: 0.9,
      cutoffHz: 3000,
    },
    bass: { instrument: 'uprightBass', level: -7.5, reverb: 0.1, cutoffHz: 1400 },
    brushes: { instrument: 'brushKit', level: -17, velocity: 56, reverb: 0.25, cutoffHz: 6500 },
  },
  sections: [question, answer, bridge, interlude, reprise],
}
