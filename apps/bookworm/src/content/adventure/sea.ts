import type { Book } from './page.ts'

export const sea: Book = {
  id: 'sea',
  title: 'The Sunken Ship',
  blurb: 'Waves sweep whole rows, and the tide leaves pages to clear.',
  emblem: 'wave',
  boss: 'Captain Cinder',
  ending: 'Soaked! He is off to dry himself in the desert.',
  pages: [
    {
      title: 'Making Waves',
      line: 'Use a wave in a word, and it sweeps its whole row.',
      goals: [{ kind: 'lock' }],
      limits: [8, 6, 4],
      prize: { tile: 'wave', length: 5 },
      layout: `
        . . . . . . .
        # # # ~ # # #
        . . . . . . .
        # # . ~ . # #
        . . . . . . .
        # # # ~ # # #
        . . . . . . .`,
    },
    {
      title: 'Low Tide',
      line: 'No new tiles come. Four seaside words can take them all!',
      goals: [{ kind: 'clear', words: ['SHELL', 'CRAB', 'SAND', 'WAVES'] }],
      limits: [3, 1, 0],
      letters: 'CVASAESBNALLSDWRHE',
      layout: `
        _ _ _ _ _ _ _
        _ _ _ _ _ _ _
        _ _ _ _ _ _ _
        _ _ . . . _ _
        _ . . . . . _
        _ . . . . . _
        _ . . . . . _`,
    },
    {
      title: 'Rock Pool',
      line: 'Who lives in the sea? The bright clues are on the board.',
      goals: [
        {
          kind: 'theme',
          name: 'sea creatures',
          words: ['SEAL', 'CRAB', 'SHARK', 'WHALE', 'OTTER'],
        },
      ],
      limits: [16, 10, 6],
    },
    {
      title: 'The Ship’s Hold',
      line: 'Five letters leave a wave on the word’s last tile. Aim it!',
      goals: [{ kind: 'lock' }],
      limits: [13, 8, 5],
      prize: { tile: 'wave', length: 5 },
      layout: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        # # # # # # #
        _ # # # # # _`,
    },
    {
      title: 'Two Islands',
      line: 'Treasure on both shores, and only a few moves.',
      goals: [{ kind: 'score', points: 3000 }],
      limits: [11, 7, 4],
      prize: { tile: 'gold', length: 5 },
      layout: `
        . . . _ . . .
        . $ . _ . $ .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . + . _ . + .
        . . . _ . . .`,
    },
    {
      title: 'Drop Anchor',
      line: 'One wave lowers them all. Four letters leave another.',
      goals: [{ kind: 'bookmark' }],
      limits: [13, 8, 5],
      prize: { tile: 'wave', length: 4 },
      layout: `
        . . . . . . .
        . . . . . . .
        . v . v . v .
        . . . . . . .
        . . ~ . ~ . .
        . . . . . . .
        . . . ~ . . .`,
    },
    {
      title: 'Sandcastle',
      line: 'Towers strand their letters. Which word must go first?',
      goals: [{ kind: 'clear', words: ['TOWER', 'SPADE', 'BUCKET', 'CASTLE'] }],
      limits: [4, 2, 0],
      letters: 'BOEEUERLECDWSTSKTTAPCA',
      layout: `
        _ _ _ _ _ _ _
        _ _ _ _ _ _ _
        _ _ _ _ _ _ _
        . _ . _ . _ .
        . _ . _ . _ .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'Captain Cinder',
      line: 'He locks tiles now. Waves put out his fires too.',
      goals: [{ kind: 'boss', health: 70 }],
      limits: [12, 9, 7],
      prize: { tile: 'wave', length: 6 },
      attacks: {
        every: 2,
        cycle: [
          ['fire', 2],
          ['lock', 4],
        ],
      },
      layout: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . ~ . . . ~ .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
  ],
}
