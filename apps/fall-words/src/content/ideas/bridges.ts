import type { Ideas } from '../idea.ts'

export const BRIDGES: Ideas = {
  'last-straw': {
    idea: 'Only a word of heavy letters weighs enough to snap the bridge.',
    needs: { letters: 'ABCDEFGHJKMNOPQRSUVWXZmw' },
    others: ['CHEW@14', 'DREW@14'],
  },
  'double-doors': {
    idea: 'A heavy letter that slides into a domino knocks it open like a door.',
    needs: { piece: 'domino', frozen: true },
    others: ['COW@3 MUM@31', 'NOW@3 ROD@31'],
  },
  drawbridge: {
    idea: 'A letter lowers the drawbridge, and then rolls across it.',
    needs: { piece: 'seesaw' },
    others: ['FOOD@2', 'FOOL@2'],
  },
  stopgap: {
    idea: 'One word fills a hole, so that a round letter of the next can roll across it.',
    needs: { letters: 'aceoCDGOQ' },
    others: ['BET@10 fee@18', 'NET@10 she@18'],
  },
  'tread-lightly': {
    idea: 'A light letter must cross the bridge before a heavy word breaks it.',
    needs: { piece: 'bridge' },
    others: ['LED@37 FEW@11', 'LIE@37 NET@11'],
  },
  'chain-reaction': {
    idea: 'A run of dominoes pulls the prop from under a word left on a shelf.',
    needs: { piece: 'ice' },
    others: ['cry@36 bay@5', 'day@36 day@5'],
  },
  'wrecking-ball': {
    idea: 'One word sends the ball to knock the crate off the jar, which opens it for the next word.',
    needs: { piece: 'domino', frozen: true },
    others: ['cow@1 bed@36', 'won@1 bog@36'],
  },
  icebreaker: {
    idea: 'A welded word breaks the bridge but is too big for the bars below, which the next word slips through.',
    needs: { piece: 'bridge', frozen: true },
    others: ['HOE@20 ski@11', 'OHM@10 ski@10'],
  },
  'short-leg': {
    idea: 'One word knocks a leg from under a table, whose top then slopes for the next.',
    needs: { piece: 'domino', frozen: true },
    others: ['KICK@2 LAW@20:4', 'KICK@2 BAN@18:4'],
  },
  'battering-ram': {
    idea: 'A welded word knocks down a wall in mid-air, which turned back every loose letter.',
    needs: { piece: 'domino', frozen: true },
    others: ['RAM@1 ICE@2:4', 'RAM@2 TIE@2:4'],
  },
}
