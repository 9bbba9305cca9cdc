import type { Book } from './page.ts'

export const wood: Book = {
  id: 'wood',
  title: 'The Whispering Wood',
  blurb: 'Open locks, bring bookmarks home, and meet the dragon.',
  emblem: 'lock',
  boss: 'Cinder',
  ending: 'He has flown off into the next book. After him!',
  pages: [
    {
      title: 'First Bite',
      line: 'Link touching letters. Longer words score far more!',
      goals: [{ kind: 'score', points: 600 }],
      limits: [12, 6, 3],
      prize: { tile: 'gold', length: 5 },
    },
    {
      title: 'The Garden Gate',
      line: 'Spell a word right beside a lock to open it.',
      goals: [{ kind: 'lock' }],
      limits: [14, 7, 4],
      layout: `
        . . . . . . .
        . # . . . # .
        . . . . . . .
        . . . # . . .
        . . . . . . .
        . # . . . # .
        . . . . . . .`,
    },
    {
      title: 'A Falling Leaf',
      line: 'Use the tiles under the bookmark to bring it down.',
      goals: [{ kind: 'bookmark' }],
      limits: [14, 7, 4],
      layout: `
        . . . . . . .
        . . . v . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'Acorn Gold',
      line: 'Gold doubles a word. Can you use two at once?',
      goals: [{ kind: 'score', points: 1800 }],
      limits: [14, 6, 3],
      prize: { tile: 'gold', length: 5 },
      layout: `
        _ _ . . . _ _
        _ . . . . . _
        . . $ . $ . .
        . . . + . . .
        . . $ . $ . .
        _ . . . . . _
        _ _ . . . _ _`,
    },
    {
      title: 'Who Lives Here?',
      line: 'Animals hide in these tiles. Any other word earns a clue.',
      goals: [{ kind: 'theme', name: 'animals', words: ['OWL', 'FOX', 'DEER', 'BEAR'] }],
      limits: [16, 8, 5],
    },
    {
      title: 'Campfire',
      line: 'Use burning tiles before they sink to the bottom!',
      goals: [{ kind: 'score', points: 1000 }],
      limits: [14, 7, 4],
      prize: { tile: 'gold', length: 5 },
      attacks: { every: 3, cycle: [['fire', 1]] },
      layout: `
        . . . ! . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .`,
    },
    {
      title: 'The Old Oak',
      line: 'Two jobs at once: open the locks, and drop the bookmark.',
      goals: [{ kind: 'bookmark' }, { kind: 'lock' }],
      limits: [18, 9, 5],
      layout: `
        _ _ . v . _ _
        _ . . . . . _
        . # . . . # .
        . . . . . . .
        . . . . . . .
        _ . . . . . _
        _ . . . . . _`,
    },
    {
      title: 'Cinder Wakes',
      line: 'Every letter hits him. Five or more hit twice as hard!',
      goals: [{ kind: 'boss', health: 50 }],
      limits: [14, 8, 6],
      attacks: { every: 2, cycle: [['fire', 1]] },
    },
  ],
}
