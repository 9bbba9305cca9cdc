import type { Ideas } from '../idea.ts'

export const FINALE: Ideas = {
  escalator: {
    idea: 'A rising belt carries flat letters up, while round ones roll back down.',
    needs: { piece: 'belt' },
    others: ['deed@14', 'feed@14'],
  },
  'slow-fuse': {
    idea: 'One word rides a slow belt to a brief switch, and the next must fall just as it arrives.',
    needs: { piece: 'switch' },
    others: ['cat@2 dog@33', 'rub@2 GIG@34:3.8'],
  },
  'night-ferry': {
    idea: 'A boat carries the word under the cliff, where an updraught lifts it out.',
    needs: { piece: 'slider' },
    others: ['GRID@4:2.7', 'HAZY@5:3.2'],
  },
  airship: {
    idea: 'A welded word is lifted only if it is long enough to catch a balloon with each end.',
    needs: { piece: 'balloon' },
    others: ['GROWN@3', 'RUFFS@4'],
  },
  'clean-sweep': {
    idea: 'A welded word rides a broken belt like a ram, and shoves a ball onto the switch for the next.',
    needs: { piece: 'belt' },
    others: [],
  },
  'three-keys': {
    idea: 'Nine tiles must be shared among three words, each of which carries the key that the next one needs.',
    needs: { piece: 'switch' },
    others: [],
  },
  decoy: {
    idea: 'The balloon carries off the first key to come by, so one word is spent as a decoy for the next.',
    needs: { rule: 'first-word' },
    others: [],
  },
  'float-valve': {
    idea: 'One word fills the tank and floats the ball off the drain, which the next then sinks through.',
    needs: { piece: 'water' },
    others: ['ago@2 MAN@22:6', 'COW@2 MAD@24:6'],
  },
  kite: {
    idea: 'A letter of the first word hangs on a balloon against a switch overhead, which holds a slide in place for the next.',
    needs: { piece: 'balloon' },
    others: ['cat@2 YES@36:5', 'sit@2 HEY@37:5'],
  },
  'yours-ever': {
    idea: 'LOVE opens the heart and turns the world over, and YOU rises into it.',
    needs: { piece: 'zone' },
    others: [],
  },
}
