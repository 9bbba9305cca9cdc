import type { Ideas } from '../idea.ts'

export const STROKES: Ideas = {
  'first-line': {
    idea: 'The player draws the slide that takes a word in under a cloud.',
    needs: { rule: 'stroke' },
    others: ['~-3.4,7.4,0,4.4 gray@9', '~-3.4,7.2,0,4.2 aged@8'],
  },
  parting: {
    idea: 'A stroke with a peak parts a word, and sends its two ends to opposite caves.',
    needs: { rule: 'stroke' },
    others: ['~-1.6,5,0,6.6,1.6,5 SLOT@16', '~-1.6,5,0,6.6,1.6,5 SOFT@16'],
  },
  backboard: {
    idea: 'A jump overshoots the basket, so the stroke is a wall that stops the word dead above it.',
    needs: { rule: 'stroke' },
    others: ['~2.6,3.8,2.8,6.4 men@2', '~2.6,3.6,2.8,6.4 SPAN@2'],
  },
  trampoline: {
    idea: 'A drawn spring throws a light letter back up and in at a high window.',
    needs: { rule: 'stroke' },
    others: ['~-3.4,5.6,-1,5.2 rip@12', '~-3.2,6.2,-1.2,5 kit@9'],
  },
  prop: {
    idea: 'The stroke is too short to be a bridge, but it can prop one up.',
    needs: { rule: 'stroke' },
    others: ['~-0.8,5,0.2,5 LIES@35', '~-0.8,5,0.2,5 rest@35'],
  },
  'half-pipe': {
    idea: 'A curved stroke turns a fall into a climb, up the far side of a wall.',
    needs: { rule: 'stroke' },
    others: [
      '~-4.2,5.6,-3.6,3.6,-2.6,2.2,-1.4,1.6,0,1.6,1.2,2,2.2,3,2.8,4.2 year@5',
      '~-4.2,5.6,-3.6,3.6,-2.6,2.2,-1.4,1.6,0,1.6,1.2,2,2.2,3,2.8,4.2 jam@4',
    ],
  },
  bookend: {
    idea: 'A drawn pocket keeps one word leaning on a wall switch, which holds the door for the next.',
    needs: { rule: 'stroke' },
    others: [],
  },
  ceiling: {
    idea: 'Where letters fall upward, the stroke is a ceiling that steers them from above.',
    needs: { rule: 'stroke' },
    others: ['~1.4,5,-2.4,7.6 may@34', '~1.4,4.8,-2.4,7.8 lad@34'],
  },
  'marble-run': {
    idea: 'The stroke is a track for the ball, which one word sets rolling to unlock the way for the next.',
    needs: { rule: 'stroke' },
    others: ['~-2.2,6.6,0.2,5.2 hat@2 PET@37', '~-2.2,6.6,0.2,5 BET@2 PER@35'],
  },
  'over-and-under': {
    idea: 'One stroke is used twice: a word slides down its top to start the updraught, and the next rises along its underside.',
    needs: { rule: 'stroke' },
    others: ['~-2,7.4,2.2,3.8 run@16 GUY@1', '~-2,7.4,2.2,4.2 dim@19 RUN@1'],
  },
}
