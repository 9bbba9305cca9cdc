import type { Ideas } from '../idea.ts'

export const RACKS: Ideas = {
  'last-in-line': {
    idea: 'Flat letters block a slope, so the tiles are arranged with the round one last.',
    needs: { rule: 'arrangement' },
    others: [],
  },
  'rhyme-time': {
    idea: 'A pattern gives the rhyme, and the player supplies the first letter that each star asks for.',
    needs: { letters: 'Cc' },
    others: [],
  },
  'name-tags': {
    idea: 'Each star takes only its own letter, so the stars decide how the word begins and ends.',
    needs: { letters: 'Ww' },
    others: ['SLOW@15', 'SHOW@15'],
  },
  'garden-wall': {
    idea: 'A word cannot hang past the edge of the stage, so the letter that the corner star wants must come first.',
    needs: { rule: 'arrangement' },
    others: [],
  },
  echo: {
    idea: 'A low roof falls both ways, so both ends of the word must be round.',
    needs: { rule: 'arrangement' },
    others: [],
  },
  'musical-chairs': {
    idea: 'A pit has room for one letter, so the word must end in the one that its star wants.',
    needs: { rule: 'arrangement' },
    others: [],
  },
  bottleneck: {
    idea: 'Wide letters jam a spout, so the thin one must lead the word down the slide.',
    needs: { rule: 'arrangement' },
    others: [],
  },
  'fair-shares': {
    idea: 'Six tiles hold two O’s, and each of two words needs one at its own end.',
    needs: { letters: 'Oo' },
    others: [],
  },
  snowplough: {
    idea: 'The heavy tiles make a word that shoves a snowball off the road, and the light ones a word that follows.',
    needs: { piece: 'ball', frozen: true },
    others: [],
  },
  'seven-across': {
    idea: 'Three lettered stars are the crossing letters of an anagram of seven.',
    needs: { letters: 'Bb' },
    others: [],
  },
}
