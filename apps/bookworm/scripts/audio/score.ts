import type { Score } from '@lexicade/audio/render'

/** The first half of the theme, on tiptoe. Each verse answers it differently. */
const opening = {
  tune: 'C5 . A4 . F4 G4 A4 . | Bb4 . G4 . E4 - - . | F4 G4 A4 C5 F5 . E5 . | D5! - - C#5? D5 - . .',
  strings: '. F . F | . C7th . C7th | . F . F | . Bb . Bb',
  bass: 'F2 . C3 . | G2 . C3 . | A2 . F2 . | Bb2 . F2 .',
}

/** Ends on the dominant, like a question. */
const firstVerse = {
  clarinet: `${opening.tune}
    D5 . Bb4 . G4 A4 Bb4 . | C5 . A4 . F4 - - . | G4 A4 B4 D5 F5 . B4 . | C5! - - B4? C5 - . .`,
  strings: `${opening.strings}
    . Gm . Gm | . F . Dm | . G7th . G7th | C . . C7th?`,
  bass: `${opening.bass}
    G2 . D3 . | A2 . D3 . | G2 . D3 . | C3 Bb2 A2 G2`,
}

/** Comes home by way of the minor subdominant. */
const answer = {
  tune: 'Db5 . Bb4 . F4 G4 Bb4 . | C5 . A4 . F#4 - A4 . | Bb4 . D5 . G4 . E4 . | F4 - - - . . . G4?',
  strings: '. Bbm . Bbm | . F . D7th | . Gm . C7th | F . F? C7th?',
  bass: 'Bb2 . Db3 . | C3 . D3 . | G2 . C3 . | F2 . A2 C3',
}

/** The flute takes the theme, and the bassoon mutters in its gaps. */
const secondVerse = {
  flute: `${opening.tune} | ${answer.tune}`,
  bassoon: `
    A3 - - . | G3 - - . . G3 A3 Bb3 | C4 - A3 - | F3 - - . . F3 G3 A3
    Bb3 - F3 - | A3 - F#3 - | G3 - Bb3 - | A3 - . F3 A3 . E3 -`,
  strings: `${opening.strings} | ${answer.strings}`,
  bass: `${opening.bass} | ${answer.bass}`,
}

/** Lost in a book: a long oboe line in D minor, through the circle of fifths. */
const daydream = {
  oboe: `
    A4 - D5 E5 | F5 - - E5 D5 - Bb4 - | G4 - C5 D5 | E5 - - D5 C5 - A4 -
    F4 - Bb4 C5 | D5 - - C5 Bb4 - G4 - | A4 - C#5 E5 F5 - D5 - | B4 D5 C5 Bb4`,
  secondClarinet: 'F4 | G4 F4 | E4 | F4 E4 | D4 | E4 | G4 F4 | F4 E4',
  strings: `
    . A3 D4 F4 A4? F4 D4 A3 | . Bb3 D4 G4 Bb4? G4 D4 Bb3
    . G3 C4 E4 G4? E4 C4 G3 | . A3 C4 F4 A4? F4 C4 A3
    . F3 Bb3 D4 F4? D4 Bb3 F3 | . G3 Bb3 D4 G4? D4 Bb3 G3
    . A3 C#4 E4 . A3 D4 F4 | . G3 B3 D4 . G3 Bb3 C4`,
  bass: 'D3 . . A2? | G2 . . D3? | C3 . . G2? | F2 . . A2? | Bb2 . . F2? | E2 . . G2? | A2 . D3 . | G2 . C3 .',
}

/** The bassoon tries the theme, the clarinet interrupts, and all finish together. */
const lastVerse = {
  bassoon: `
    C4 . A3 . F3 G3 A3 . | Bb3 . G3 . E3 - - . | C3 - F3 - | F3 - - .
    F3 - - - | F3 - F#3 - | G3 - Bb3 - | A3 - . F3 A3 . E3 -`,
  clarinet: `
    . | . . . . . C4 D4 E4 | F4 G4 A4 C5 F5 . E5 . | D5! - - C#5? D5 - . .
    ${answer.tune}`,
  flute: `
    . | . | . | . . . . . F5? G5? A5?
    Bb5 - F5 - | A5 - F#5 - | G5 . Bb5 . E5 . G5 . | F5 - . .`,
  strings: `${opening.strings} | ${answer.strings}`,
  bass: `${opening.bass} | ${answer.bass}`,
  celesta: '. | . | . | . | . | . | . | . . A5 C6 F6 . . .',
}

export const score: Score = {
  title: 'The Reading Room',
  beatsPerMinute: 104,
  beatsPerBar: 4,
  swing: 0.53,
  parts: {
    clarinet: {
      instrument: 'clarinet',
      level: -0.5,
      velocity: 62,
      pan: -0.15,
      length: 0.9,
      reverb: 0.75,
      cutoffHz: 1700,
    },
    secondClarinet: {
      instrument: 'clarinet',
      level: -9,
      velocity: 52,
      pan: -0.3,
      reverb: 0.8,
      cutoffHz: 1800,
    },
    flute: {
      instrument: 'flute',
      level: -0.5,
      pan: 0.2,
      length: 0.92,
      reverb: 0.8,
      cutoffHz: 6000,
    },
    oboe: { instrument: 'oboe', level: -1.5, pan: 0.1, length: 1, reverb: 0.8, cutoffHz: 3200 },
    bassoon: { instrument: 'bassoon', level: -3, pan: -0.3, length: 0.85, reverb: 0.65 },
    strings: {
      instrument: 'pizzicatoStrings',
      level: -1.5,
      pan: 0.3,
      length: 'ring',
      strum: 0.007,
      reverb: 0.7,
    },
    bass: { instrument: 'pizzicatoStrings', level: -3, velocity: 84, length: 'ring' },
    celesta: { instrument: 'celesta', level: -6, pan: -0.4, length: 'ring', reverb: 0.9 },
  },
  chords: {
    F: 'A3+C4+F4',
    Gm: 'Bb3+D4+G4',
    G7th: 'B3+D4+F4',
    Bb: 'Bb3+D4+F4',
    Bbm: 'Bb3+Db4+F4',
    C: 'G3+C4+E4',
    C7th: 'Bb3+C4+E4',
    Dm: 'A3+D4+F4',
    D7th: 'A3+C4+F#4',
  },
  sections: [firstVerse, secondVerse, daydream, lastVerse],
}
