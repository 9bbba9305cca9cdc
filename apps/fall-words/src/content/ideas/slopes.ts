import type { Ideas } from '../idea.ts'

export const SLOPES: Ideas = {
  hello: {
    idea: 'Each letter of a word falls by itself, so one word touches stars that are far apart.',
    needs: { width: 2.8 },
    others: ['BELLS@16', 'CELLS@16'],
  },
  'roll-call': {
    idea: 'Only a round letter rolls down a gentle slope.',
    needs: { piece: 'platform', at: [[-1.2, 8]] },
    others: ['cool@3', 'fool@3'],
  },
  letterbox: {
    idea: 'A thin letter slips through a slot that stops the rest.',
    needs: { letters: 'IilJjtfr' },
    others: ['bill@20', 'mill@20'],
  },
  'long-arms': {
    idea: 'Wide letters make a word long enough to reach two wells.',
    needs: { width: 3.1 },
    others: ['BOUND@11', 'FOUND@11'],
  },
  duck: {
    idea: 'Only a low letter slides under the beam.',
    needs: { piece: 'ice', at: [[1.2, 7.7]] },
    others: ['role@36', 'toll@36'],
  },
  'mind-the-gap': {
    idea: 'A letter with a run-up jumps the gap into which its neighbour falls.',
    needs: { piece: 'platform', at: [[2.8, 8.85]] },
    others: ['dead@31', 'real@31'],
  },
  'second-post': {
    idea: 'The stars are too far apart for one word, so a second word follows the first.',
    needs: { rule: 'first-word' },
    others: ['nut@1 guy@36', 'bad@2 fry@37'],
  },
  'thin-ice': {
    idea: 'Every letter slides on ice, down a slope so slight that a platform would hold it.',
    needs: { piece: 'ice' },
    others: ['knew@33', 'BIAS@34'],
  },
  'elbow-room': {
    idea: 'A word of three letters is spread out by hand to stand over three wells.',
    needs: { rule: 'nudge' },
    others: ['HOW@9/0,9,18', 'COW@9/0,9,18'],
  },
  'three-slides': {
    idea: 'Three slides start side by side, and the one furthest from the star is the one that reaches it.',
    needs: { piece: 'ice', at: [[-1.2, 3.9]] },
    others: ['FIVE@3', 'TEA@1'],
  },
}
