import type { Book } from './page.ts'

export const stars: Book = {
  id: 'stars',
  title: 'The Sea of Stars',
  blurb: 'Comets clear whole columns, and every trick comes back.',
  emblem: 'comet',
  boss: 'King Cinder',
  ending: 'Cinder gives in. All he wanted was a bedtime story!',
  pages: [
    {
      title: 'Shooting Stars',
      line: 'A comet clears its whole column, stones and all.',
      goals: [{ kind: 'stone' }],
      limits: [11, 8, 5],
      prize: { tile: 'comet', length: 5 },
      layout: `
        o . . o . . o
        o . . o . . o
        . . . . . . .
        | . . | . . |
        . . . . . . .
        o . . o . . o
        o . o o o . o`,
    },
    {
      title: 'Lift-Off',
      line: 'Save the comet for when its column is the last problem.',
      goals: [{ kind: 'clear', words: ['ROCKET', 'ENGINE', 'LAUNCH', 'SPACE'] }],
      limits: [3, 1, 0],
      letters: 'SAELCDRHOECNAETCULNNSPEKEIG',
      layout: `
        _ _ _ . _ _ _
        _ _ . . . _ _
        _ _ . . . _ _
        _ _ . | . _ _
        _ . . . . . _
        _ . . . . . _
        . . . . . . .`,
    },
    {
      title: 'Splashdown',
      line: 'End a long word under a bookmark, then ride the comet.',
      goals: [{ kind: 'bookmark' }],
      limits: [16, 12, 8],
      prize: { tile: 'comet', length: 5 },
      layout: `
        . . v . v . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . o . o . .`,
    },
    {
      title: 'Supernova',
      line: 'The gems lie under the fire. Take them before it does.',
      goals: [{ kind: 'score', points: 4000 }],
      limits: [8, 6, 4],
      prize: { tile: 'gold', length: 5 },
      attacks: { every: 3, cycle: [['fire', 1]] },
      layout: `
        . ! . ! . ! .
        . . . . . . .
        . . . . . . .
        . $ . + . $ .
        . . . . . . .
        . + . $ . + .
        . . . . . . .`,
    },
    {
      title: 'The Black Hole',
      line: 'Words must go round it, and the ink creeps after them.',
      goals: [{ kind: 'lock' }, { kind: 'ink' }],
      limits: [13, 10, 7],
      prize: { tile: 'comet', length: 5 },
      layout: `
        # . . . . . #
        . . . % . . .
        . . % _ % . .
        . % _ _ _ % .
        . . % _ % . .
        . . . % . . .
        # . . . . . #`,
    },
    {
      title: 'The Asteroid Belt',
      line: 'A comet that meets a wave clears a cross.',
      goals: [{ kind: 'stone' }],
      limits: [18, 13, 9],
      prize: { tile: 'comet', length: 5 },
      layout: `
        . . . . . . .
        . . . | . . .
        . . . . . . .
        o o o ~ o o o
        . . . . . . .
        . . o . o . .
        . o . o . o .`,
    },
    {
      title: 'The Night Sky',
      line: 'Find the words from outer space, under a rain of sparks.',
      goals: [
        {
          kind: 'theme',
          name: 'space words',
          words: ['MOON', 'STAR', 'COMET', 'ORBIT', 'PLANET', 'ROCKET', 'GALAXY'],
        },
      ],
      limits: [18, 14, 11],
      attacks: { every: 2, cycle: [['fire', 1]] },
      layout: `
        . . . . ! . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'King Cinder',
      line: 'He knows every trick now. So do you!',
      goals: [{ kind: 'boss', health: 120 }],
      limits: [15, 13, 11],
      prize: { tile: 'comet', length: 6 },
      attacks: {
        every: 1,
        cycle: [
          ['fire', 2],
          ['lock', 2],
          ['ice', 2],
          ['fire', 2],
          ['stone', 1],
          ['ink', 2],
        ],
      },
      layout: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . ~ . @ . | .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
  ],
}
