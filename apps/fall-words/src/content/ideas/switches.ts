import type { Ideas } from '../idea.ts'

export const SWITCHES: Ideas = {
  doorbell: {
    idea: 'One word rings the bell, which opens the roof for the next.',
    needs: { piece: 'switch' },
    others: ['BEG@6 bin@34', 'BIN@5 ego@34'],
  },
  'upsy-daisy': {
    idea: 'The high star comes second, so its letter must fall past it and take it on the bounce.',
    needs: { piece: 'spring' },
    others: ['PLUS@18', 'PLUG@21'],
  },
  'two-keys': {
    idea: 'The ends of a word turn two locks at once, and its middle falls through the door between them.',
    needs: { piece: 'switch' },
    others: ['DEAR@16', 'DEER@17'],
  },
  paperweight: {
    idea: 'A heavy word rests on a switch, and so holds up a bridge for the next.',
    needs: { piece: 'gate' },
    others: ['WOW@4 ear@35', 'ROW@5 key@36'],
  },
  'easy-as-abc': {
    idea: 'The password is in hardly any word, so two words share it between them.',
    needs: { piece: 'gate', frozen: true },
    others: ['TAB@11 CAT@11', 'CAB@11 COW@10'],
  },
  'pull-the-rug': {
    idea: 'The round letter runs ahead to a switch, and pulls the floor from under the rest of its word.',
    needs: { piece: 'switch' },
    others: ['opal@35', 'opts@34'],
  },
  'mirror-writing': {
    idea: 'Letters reach the foot of a slide last one first, so the password is written backwards.',
    needs: { piece: 'ice' },
    others: ['RATS@4', 'RAFT@6'],
  },
  tripwire: {
    idea: 'Any vowel trips the alarm and shuts the vault, so only a word with none gets in.',
    needs: { letters: 'Yy' },
    others: ['CRY@31', 'DRY@30'],
  },
  airlock: {
    idea: 'An airlock needs two presses with a pause between, so one word waits while another brings an E at each end.',
    needs: { piece: 'switch' },
    others: ['TEN@34 EASE@11', 'ash@36 EDGE@13'],
  },
  points: {
    idea: 'Two words take the same slide to different ends, because the first one changes the points behind it.',
    needs: { piece: 'gate' },
    others: ['VAN@2 BAY@1', 'HAY@2 BIN@3'],
  },
}
