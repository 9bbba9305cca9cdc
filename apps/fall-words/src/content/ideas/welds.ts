import type { Ideas } from '../idea.ts'

export const WELDS: Ideas = {
  toboggan: {
    idea: 'A welded word is one long body, and slides over holes that swallow loose letters.',
    needs: { rule: 'weld' },
    others: ['SAVE@2', 'truck@1'],
  },
  footbridge: {
    idea: 'A welded word is laid across a gap as a plank, and the next word crosses on it.',
    needs: { rule: 'first-word' },
    others: ['TOES@18 junk@1', 'give@18 WET@1'],
  },
  'coat-hook': {
    idea: 'A word hangs on a peg by its first letter, and swings its tail into a cave.',
    needs: { piece: 'peg', at: [[-0.4, 8.8]] },
    others: ['TUCKED@20', 'TUTORS@20'],
  },
  crowbar: {
    idea: 'A welded word lies on a stone as a lever, and the next word tips its far end up to the star.',
    needs: { rule: 'first-word' },
    others: ['PLANK@18 JAM@9', 'PLANK@17 GUM@6'],
  },
  'made-to-measure': {
    idea: 'A welded word cannot be spread, so its spelling must measure the distance between two lettered stars.',
    needs: { width: 3.4 },
    others: ['BLOOD@15', 'BROAD@16'],
  },
  'ice-fishing': {
    idea: 'A welded word lies across a hole, and only a letter with a tail reaches the star in it.',
    needs: { letters: 'gjpqyQ' },
    others: ['eight@17', 'tiger@16'],
  },
  'moving-day': {
    idea: 'Only a word of narrow letters is short enough to get round the bend in the stairs.',
    needs: { letters: 'IilJjtfr' },
    others: ['czars@3', 'clues@3'],
  },
  'lean-to': {
    idea: 'A welded word is left leaning on a post, and turns the next word aside like a roof.',
    needs: { rule: 'first-word' },
    others: ['BEAM@28 CON@25', 'BEAM@27 DOG@30'],
  },
  'low-bridge': {
    idea: 'A welded word clears a low tunnel only if none of its letters has a stem or a tail.',
    needs: { letters: 'acemnorsuvwxz' },
    others: ['scare@31', 'cream@30'],
  },
  'dead-weight': {
    idea: 'A spring hardly throws a heavy welded word, which so hops under a wall that stops light ones.',
    needs: { piece: 'spring' },
    others: ['HINT@32', 'deaf@30'],
  },
}
