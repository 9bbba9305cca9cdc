import type { Ideas } from '../idea.ts'

export const SEESAWS: Ideas = {
  'balancing-act': {
    idea: 'A sprung plank dips one way at a time, so each end needs a word.',
    needs: { piece: 'seesaw', frozen: true },
    others: ['NIL@12 MOB@30', 'AID@12 MOD@30'],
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
  'change-of-heart': {
    idea: 'A word left in the pan of a plank tips it the other way, and the next slides down the new slope.',
    needs: { piece: 'seesaw', frozen: true },
    others: [],
  },
  'high-striker': {
    idea: 'A word on one end of a plank swings the other up to a switch, which lets the next word in.',
    needs: { piece: 'seesaw', frozen: true },
    others: [],
  },
  'weigh-station': {
    idea: 'A sprung flap carries the light leader of a word across, then gives way under its heavy tail.',
    needs: { piece: 'seesaw', frozen: true },
    others: ['flop@3', 'dips@3'],
  },
  'tilt-table': {
    idea: 'A word on the right end of a level plank rolls its ball onto the switch that the next word needs.',
    needs: { piece: 'ball' },
    others: ['out@33 rid@2:5', 'huh@30 fry@2:5'],
  },
  'pull-the-pin': {
    idea: 'One word pulls the pin from under a plank, which drops to become the next word’s slide.',
    needs: { piece: 'gate', frozen: true },
    others: ['PIE@33 CAM@7', 'PAN@34 art@8'],
  },
  squatter: {
    idea: 'A plank’s own weight holds a switch down, so a heavy word must stay on its short end to turn it off.',
    needs: { piece: 'gate', frozen: true },
    others: [],
  },
  leverage: {
    idea: 'A light word opens a sprung lid only if it lands far from the hinge.',
    needs: { piece: 'seesaw', frozen: true },
    others: [],
  },
}
