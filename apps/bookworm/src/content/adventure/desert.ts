import type { Book } from './page.ts'

export const desert: Book = {
  id: 'desert',
  title: 'The Lost Pyramid',
  blurb: 'No word can shift a stone, but a cracker can.',
  emblem: 'cracker',
  boss: 'Pharaoh Cinder',
  ending: 'Too hot even for him. He has gone north to cool off.',
  pages: [
    {
      title: 'Crack!',
      line: 'A cracker blasts all eight tiles around it, stones too.',
      goals: [{ kind: 'stone' }],
      limits: [9, 6, 3],
      prize: { tile: 'cracker', length: 4 },
      layout: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . o . . . o .
        . @ . o . @ .
        o . o @ o . o
        . . . . . . .`,
    },
    {
      title: 'The Sealed Door',
      line: 'Four letters leave a cracker on the last tile. Blast a way down!',
      goals: [{ kind: 'bookmark' }],
      limits: [11, 7, 4],
      prize: { tile: 'cracker', length: 4 },
      layout: `
        . . . . . . .
        . . . . . . .
        . . v . v . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . o o o o o .`,
    },
    {
      title: 'The Pyramid',
      line: 'Take it down, block by block. The cracker will help.',
      goals: [{ kind: 'clear', words: ['KING', 'TOMB', 'GOLD', 'MASK'] }],
      limits: [2, 1, 0],
      letters: 'KNITAEALOKGNDLOGMSEIABM',
      layout: `
        _ _ _ _ _ _ _
        _ _ _ _ _ _ _
        _ _ _ . _ _ _
        _ _ . . . _ _
        _ . . . . . _
        . . . @ . . .
        . . . . . . .`,
    },
    {
      title: 'Chain Reaction',
      line: 'One cracker sets off the next. Keep the chain whole!',
      goals: [{ kind: 'lock' }, { kind: 'stone' }],
      limits: [7, 5, 3],
      prize: { tile: 'cracker', length: 5 },
      layout: `
        . . . . . . .
        . . . . . . .
        o # . . . # o
        # @ . . . @ #
        o . @ . @ . o
        # o # . # o #
        . . . . . . .`,
    },
    {
      title: 'The Quarry',
      line: 'End a word beside the stones, then set its cracker off.',
      goals: [{ kind: 'stone' }],
      limits: [16, 12, 9],
      prize: { tile: 'cracker', length: 4 },
      layout: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        o . . o . . o
        o o . o . o o`,
    },
    {
      title: 'Caravan',
      line: 'Desert words wind their way between the rocks.',
      goals: [
        {
          kind: 'theme',
          name: 'desert words',
          words: ['SAND', 'TENT', 'CAMEL', 'SNAKE', 'PALM', 'CACTUS'],
        },
      ],
      limits: [16, 12, 8],
      layout: `
        . . . . . . .
        . . . . . . .
        . o . . . o .
        . . . . . . .
        . . . o . . .
        . . . . . . .
        o . . . . . o`,
    },
    {
      title: 'The Hourglass',
      line: 'Both bookmarks must slip through the narrow middle.',
      goals: [{ kind: 'bookmark' }],
      limits: [14, 10, 6],
      layout: `
        . . v . v . .
        . . . . . . .
        _ . . . . . _
        _ _ . . . _ _
        _ . . . . . _
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'Pharaoh Cinder',
      line: 'His stones choke the page. Blast them, and keep hitting.',
      goals: [{ kind: 'boss', health: 80 }],
      limits: [12, 10, 8],
      prize: { tile: 'cracker', length: 6 },
      attacks: {
        every: 2,
        cycle: [
          ['fire', 2],
          ['stone', 3],
        ],
      },
      layout: `
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . @ . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
  ],
}
