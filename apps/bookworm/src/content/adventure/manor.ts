import type { Book } from './page.ts'

export const manor: Book = {
  id: 'manor',
  title: 'The Midnight Manor',
  blurb: 'Spilled ink spreads whenever you look away.',
  emblem: 'ink',
  boss: 'Count Cinder',
  ending: 'Out of the window and up to the stars. One book to go!',
  pages: [
    {
      title: 'A Nasty Spill',
      line: 'Wipe up ink with every word, or it spreads.',
      goals: [{ kind: 'ink' }],
      limits: [14, 8, 4],
      layout: `
        . . . . . . .
        . . . . . . .
        . . % % % . .
        . . % % % . .
        . . % % % . .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'The Staircase',
      line: 'Every word moves the steps above it. Look before you eat.',
      goals: [{ kind: 'clear', words: ['CANDLE', 'STAIRS', 'CLOCK', 'NIGHT', 'GHOSTS'] }],
      limits: [4, 2, 0],
      letters: 'ELIODCCHCSSTIRNSKTGGATSOHALN',
      layout: `
        _ _ _ _ _ _ .
        _ _ _ _ _ . .
        _ _ _ _ . . .
        _ _ _ . . . .
        _ _ . . . . .
        _ . . . . . .
        . . . . . . .`,
    },
    {
      title: 'Dark Corners',
      line: 'Four puddles at once. Finish one before the next.',
      goals: [{ kind: 'ink' }],
      limits: [8, 6, 5],
      prize: { tile: 'wave', length: 5 },
      layout: `
        . . . . . . .
        . % % . % % .
        . % . . . % .
        . . . . . . .
        . % . . . % .
        . % % . % % .
        . . . . . . .`,
    },
    {
      title: 'Who Goes There?',
      line: 'Name what haunts the house, while the candles burn down.',
      goals: [
        {
          kind: 'theme',
          name: 'spooky things',
          words: ['BAT', 'GHOST', 'WITCH', 'BROOM', 'SPIDER', 'SHADOW'],
        },
      ],
      limits: [15, 11, 8],
      attacks: { every: 3, cycle: [['fire', 1]] },
      layout: `
        . . ! . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'The Leaky Roof',
      line: 'Ink keeps dripping in. Mop faster than it falls.',
      goals: [{ kind: 'ink' }],
      limits: [11, 7, 5],
      prize: { tile: 'cracker', length: 5 },
      attacks: { every: 3, cycle: [['ink', 2]] },
      layout: `
        . % . % . % .
        . % . % . % .
        . . . % . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'The Cellar',
      line: 'The ink is locked in. Be ready when you open the door.',
      goals: [{ kind: 'ink' }],
      limits: [18, 11, 6],
      prize: { tile: 'cracker', length: 5 },
      layout: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . # # # # # .
        . # % % % # .
        . # % % % # .`,
    },
    {
      title: 'By Candlelight',
      line: 'Ink below and fire above. Which can wait?',
      goals: [{ kind: 'ink' }],
      limits: [13, 8, 5],
      prize: { tile: 'wave', length: 5 },
      attacks: { every: 3, cycle: [['fire', 1]] },
      layout: `
        . . . ! . . .
        . . . . . . .
        . . . . . . .
        . % . . . % .
        . % % . % % .
        . . % % % . .
        . . . . . . .`,
    },
    {
      title: 'Count Cinder',
      line: 'Beat him, and leave no ink behind.',
      goals: [{ kind: 'boss', health: 70 }, { kind: 'ink' }],
      limits: [14, 10, 8],
      prize: { tile: 'cracker', length: 5 },
      attacks: {
        every: 2,
        cycle: [
          ['fire', 1],
          ['ink', 2],
        ],
      },
      layout: `
        . . . . . . .
        . . . . . . .
        . . % . % . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
  ],
}
