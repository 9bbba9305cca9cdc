import type { Book } from './page.ts'

export const snow: Book = {
  id: 'snow',
  title: 'The Frozen North',
  blurb: 'Ice hangs where it is, and holds up all that lies on it.',
  emblem: 'ice',
  boss: 'Frosty Cinder',
  ending: 'He has caught a cold, and is hiding in an old house.',
  pages: [
    {
      title: 'First Frost',
      line: 'Use a frozen letter in a word to thaw it.',
      goals: [{ kind: 'ice' }],
      limits: [10, 7, 4],
      layout: `
        . . . . . . .
        . . . * . . .
        . . * . * . .
        . * . * . * .
        . . * . * . .
        . . . * . . .
        . . . . . . .`,
    },
    {
      title: 'Frozen Treasure',
      line: 'Ice keeps its letter, so a good word can be used again.',
      goals: [{ kind: 'score', points: 3500 }],
      limits: [11, 7, 4],
      prize: { tile: 'gold', length: 5 },
      layout: `
        . . . . . . .
        . . . . . . .
        . . * * * . .
        . $ * + * $ .
        . . * * * . .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'Wrap Up Warm',
      line: 'Find something to wear, and thaw the ice on the way.',
      goals: [
        { kind: 'theme', name: 'warm clothes', words: ['HAT', 'COAT', 'SCARF', 'BOOT', 'GLOVE'] },
        { kind: 'ice' },
      ],
      limits: [14, 11, 8],
      layout: `
        . . . . . . .
        . * . . . * .
        . . . . . . .
        . . . * . . .
        . . . . . . .
        . * . . . * .
        . . . . . . .`,
    },
    {
      title: 'Icicles',
      line: 'Ice never falls. You must go up and get it.',
      goals: [{ kind: 'ice' }],
      limits: [11, 8, 5],
      layout: `
        . * . * . * .
        . * . * . * .
        . * . . . * .
        . * . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'Fire and Ice',
      line: 'Fire melts the ice below it. Let it help, but not for long.',
      goals: [{ kind: 'ice' }],
      limits: [16, 10, 6],
      attacks: { every: 3, cycle: [['fire', 1]] },
      layout: `
        . ! . . . ! .
        . . . . . . .
        . * . * . * .
        * . * . * . *
        . * . * . * .
        . . . . . . .
        . . . * . . .`,
    },
    {
      title: 'Thin Ice',
      line: 'The ice holds the bookmarks up. Thaw a way through.',
      goals: [{ kind: 'bookmark' }],
      limits: [20, 13, 8],
      layout: `
        . . . . . . .
        . v . v . v .
        . . . . . . .
        * * * * * * *
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'The Igloo',
      line: 'A frozen letter must be used twice. Plan for it.',
      goals: [{ kind: 'clear', words: ['SNOW', 'WINTER', 'SKATE', 'FROST', 'IGLOO'] }],
      limits: [3, 1, 0],
      letters: 'WIOFNETASWTOKLIONROSTG',
      layout: `
        _ _ _ _ _ _ _
        _ _ _ _ _ _ _
        _ _ _ _ _ _ _
        _ _ . . . _ _
        _ . . * . . _
        . . . . . . .
        . . * . * . .`,
    },
    {
      title: 'Frosty Cinder',
      line: 'Ice slows his fire down. Use the time for long words.',
      goals: [{ kind: 'boss', health: 90 }],
      limits: [12, 10, 8],
      attacks: {
        every: 2,
        cycle: [
          ['fire', 2],
          ['ice', 4],
          ['fire', 3],
        ],
      },
      layout: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        * . . . . . *
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
  ],
}
