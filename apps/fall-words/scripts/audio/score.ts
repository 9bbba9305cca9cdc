import type { Score } from '@lexicade/audio/render'

/** Bars that both verses share: a rising hello, a sigh, and a bolder second try. */
const opening = {
  tune: `
    . . Eb5 F5 G5 - - Eb5 | F5 - D5 - Bb4 - - - | . . C5 Eb5 G5 - F5 D5 | Eb5 - - - - - . .
    . . Eb5 F5 G5 - Bb5! - | F5 - - D5 E5 - G5 -`,
  keys: `
    Abmaj9 - - - - Abmaj9? - - | Gm7 - - - - Gm7? - - | Fm9 Bb13 | Eb69 Eb9th
    Abmaj9 - - - - Abmaj9? - - | Gm7 C7b9`,
  bass: `
    Ab2 - - - - Eb2? Ab2 - | G2 - - - - D2? G2 - | F2 - - F2? Bb1 - - - | Eb2 - - Eb2? G2 - Bb2 -
    Ab2 - - - - Eb2? Ab2 - | G2 - - G2? C2 - E2 -`,
}

const beat = {
  drums: 'kick . rim . . kick? rim . | kick . rim kick? . kick rim .',
  hats: 'hat hat? hat hat? hat hat? hat hat? | hat hat? hat hat? hat hat? hat .',
}

/** The letter is written, and left open. */
const firstVerse = {
  piano: `${opening.tune} | Ab5 - G5 - F5 - C5 Eb5 | F5 - - - - - . .`,
  keys: `${opening.keys} | Fm9 - - - - Fm9? - - | Bbsus G7th`,
  bass: `${opening.bass} | F2 - - - - C2? F2 - | Bb1 - - - B1 - - -`,
  ...beat,
}

/** Waiting for a reply: C minor and long notes, with no drums until hope returns. */
const waiting = {
  vibraphone: `
    G5 - - - - - D5 Eb5 | F5 - Bb4 - | Eb5 - - - - - Bb4 C5 | Bb4 - G4 -
    Ab4 C5 Eb5 G5 | F5 - D5 B4 | C5 Eb5 G5 A5 | Bb5 - - .`,
  keys: 'Cm9 | Gm7 | Abmaj9 | Ebadd9 | Fm9 | Gsus G7th | Cm9 F9th | Bbsus Bb7th',
  pad: 'Eb4+G4 | D4+F4 | C4+Eb4 | Bb3+Eb4 | C4+Eb4 | C4+F4 B3+F4 | C4+Eb4 | Eb4+F4 D4+F4',
  bass: 'C2 | G2 | Ab2 | G2 | F2 | G2 - - G2? | C2 F2 | Bb1 - - - - Bb1? F2 G2',
  hats: '. | . | . | . | . hat? . hat? | . hat? . hat? | hat? hat hat? hat | hat hat? hat hat? hat hat? hat hat?',
}

/** The reply: the theme again, with a second voice answering, and at last a close. */
const secondVerse = {
  piano: `${opening.tune} | Ab5 - G5 F5 Eb5 - F5 - | Eb5 - - - - - . .`,
  vibraphone: `
    C5? | . . . . . F4? G4? Bb4? | Ab4? | . . G4? Bb4? Db5? - Bb4? -
    C5? | Bb4? | C5? Cb5? | Bb4? - G4? -`,
  keys: `${opening.keys} | Fm9 Abm6 | Eb69 Eb9th`,
  pad: 'C4+Eb4 | Bb3+D4 | C4+Eb4 C4+D4 | Bb3+Eb4 | C4+Eb4 | Bb3+D4 Bb3+E4 | C4+F4 Cb4+F4 | Bb3+Eb4',
  bass: `${opening.bass} | F2 - - F2? Ab2 - - - | Eb2 - - Eb2? Bb1 - G2 -`,
  ...beat,
}

export const score: Score = {
  title: 'By Return of Post',
  beatsPerMinute: 74,
  beatsPerBar: 4,
  swing: 0.57,
  wow: 5,
  parts: {
    piano: {
      instrument: 'piano',
      level: 0,
      velocity: 60,
      pan: 0.1,
      length: 1.1,
      reverb: 0.9,
      cutoffHz: 3600,
    },
    vibraphone: {
      instrument: 'vibraphone',
      level: -1,
      pan: 0.3,
      length: 1,
      reverb: 0.9,
      cutoffHz: 4500,
    },
    keys: {
      instrument: 'electricPiano',
      level: -3.5,
      velocity: 62,
      pan: -0.25,
      length: 0.97,
      strum: 0.018,
      cutoffHz: 3200,
    },
    pad: { instrument: 'warmPad', level: -10, length: 0.95, reverb: 0.9, cutoffHz: 2400 },
    bass: { instrument: 'electricBass', level: -5, reverb: 0, length: 0.92, cutoffHz: 1100 },
    drums: { instrument: 'jazzKit', level: -10, reverb: 0.35, cutoffHz: 4200 },
    hats: { instrument: 'jazzKit', level: -20, velocity: 60, reverb: 0.2, cutoffHz: 7500 },
  },
  // Rootless voicings, in which no voice has far to move.
  chords: {
    Abmaj9: 'G3+Bb3+C4+Eb4',
    Abm6: 'Ab3+Cb4+Eb4+F4',
    Bb13: 'Ab3+C4+D4+G4',
    Bb7th: 'Ab3+Bb3+D4+F4',
    Bbsus: 'Ab3+C4+Eb4+F4',
    C7b9: 'G3+Bb3+Db4+E4',
    Cm9: 'G3+Bb3+D4+Eb4',
    Eb69: 'G3+Bb3+C4+F4',
    Eb9th: 'G3+Bb3+Db4+F4',
    Ebadd9: 'G3+Bb3+Eb4+F4',
    F9th: 'A3+C4+Eb4+G4',
    Fm9: 'Ab3+C4+Eb4+G4',
    G7th: 'G3+B3+D4+F4',
    Gm7: 'F3+Bb3+D4+F4',
    Gsus: 'G3+C4+D4+F4',
  },
  sections: [firstVerse, waiting, secondVerse],
}
