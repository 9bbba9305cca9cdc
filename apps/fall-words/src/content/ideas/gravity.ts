import type { Ideas } from '../idea.ts'

export const GRAVITY: Ideas = {
  'upside-down': {
    idea: 'A word slides into a place where it falls upward, into a cup that hangs upside down.',
    needs: { piece: 'zone' },
    others: ['flew@5', 'flat@5'],
  },
  cork: {
    idea: 'Water parts a word: its light letters drift away on top while its heavy ones sink.',
    needs: { piece: 'water' },
    others: ['form@4', 'fill@3'],
  },
  winnow: {
    idea: 'Winds that each blow only certain letters sort one word into three bins.',
    needs: { piece: 'zone' },
    others: ['GASP@22', 'WEST@22'],
  },
  'one-balloon': {
    idea: 'The first letter to arrive takes the only balloon, so the word must end in a light one.',
    needs: { piece: 'balloon' },
    others: ['ROTS@2', 'nabs@1'],
  },
  weathervane: {
    idea: 'One word starts the wind that blows the next into a cave.',
    needs: { piece: 'zone' },
    others: ['SIN@4 TOO@18', 'CUE@4 PEN@17'],
  },
  carousel: {
    idea: 'Gravity turns with the wall, and carries a word right round a ring past the stars that spell it.',
    needs: { piece: 'zone' },
    others: ['SPAN@30', 'PENS@26'],
  },
  'life-jacket': {
    idea: 'A heavy letter floats downstream only when it is welded to light ones.',
    needs: { rule: 'weld' },
    others: ['Wilt@32', 'Wily@33'],
  },
  'high-tide': {
    idea: 'One word waits on the dry floor, and the next floods the tank and floats it up inside a bell.',
    needs: { piece: 'water' },
    others: ['mix@2 toe@33', 'sin@3 cup@34'],
  },
  parachute: {
    idea: 'A balloon on one end turns a welded word upright, so that it sinks down a narrow well.',
    needs: { piece: 'balloon' },
    others: ['POODLE@5', 'PHONES@7'],
  },
  'lift-off': {
    idea: 'Gravity must be turned over to lift the lid and then turned back, so the switch is pressed by a letter that rolls away.',
    needs: { piece: 'zone' },
    others: ['ago@2 act@32:5.5', 'ego@1 HAD@32:5.7'],
  },
}
