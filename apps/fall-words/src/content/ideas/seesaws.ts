import type { Ideas } from '../idea.ts'

export const SEESAWS: Ideas = {
  'balancing-act': {
    idea: 'A sprung plank dips one way at a time, so each end needs a word.',
    needs: { piece: 'seesaw', frozen: true },
    others: ['NIL@12 MOB@30', 'AID@12 MOD@30'],
  },
  'flip-flop': {
    idea: 'The first letter through flips the plank, which sends the next the other way.',
    needs: { piece: 'seesaw' },
    others: ['come@19', 'hole@19'],
  },
  gatekeeper: {
    idea: 'A word on the high end of a plank holds the jar open for the next.',
    needs: { piece: 'seesaw', frozen: true },
    others: ['BAN@4 CAP@11', 'BID@4 CUE@11'],
  },
  catapult: {
    idea: 'One word loads the catapult, and the next fires it.',
    needs: { piece: 'seesaw' },
    others: ['FIT@4 lab@38', 'HIT@4 lag@38'],
  },
}
