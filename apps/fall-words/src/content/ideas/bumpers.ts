import type { Ideas } from '../idea.ts'

export const BUMPERS: Ideas = {
  boing: {
    idea: 'A spring throws a light letter higher than a heavy one.',
    needs: { piece: 'spring' },
    others: ['aid@1 WET@32', 'aim@1 ADD@32'],
  },
  'secret-spring': {
    idea: 'A spring inside a closed house throws a letter to the room next door.',
    needs: { piece: 'spring' },
    others: ['sold@19', 'sole@19'],
  },
  'break-shot': {
    idea: 'A word that straddles a round bumper is thrown out to both sides at once.',
    needs: { piece: 'bumper' },
    others: ['SUMS@16', 'DUFF@21'],
  },
  'long-jump': {
    idea: 'One spring sorts a word by weight, heavy letters into the near pit and light ones into the far one.',
    needs: { piece: 'spring' },
    others: ['beds@3', 'TAME@3'],
  },
  'stepping-stones': {
    idea: 'Three springs pass a letter up a staircase, each to the next.',
    needs: { piece: 'spring' },
    others: ['wit@38', 'tip@39'],
  },
  'return-to-sender': {
    idea: 'A spring at the foot of a slide sends a letter back up it, to a star above its start.',
    needs: { piece: 'spring' },
    others: ['raw@32', 'BEG@36'],
  },
  'slam-dunk': {
    idea: 'A floor spring throws a letter at a ceiling spring, which slams it into a basket.',
    needs: { piece: 'spring' },
    others: ['STOP@5', 'FED@3'],
  },
  'dust-sheet': {
    idea: 'One word knocks the cover off a spring, so that the next can bounce on it.',
    needs: { piece: 'domino', frozen: true },
    others: ['the@2 saw@17', 'SAY@1 tip@15'],
  },
  'coconut-shy': {
    idea: 'One word is fired sideways to knock a ball off the chimney that the next goes down.',
    needs: { piece: 'ball', frozen: true },
    others: ['thy@3 tin@34', 'huh@3 bye@32'],
  },
  'off-the-wall': {
    idea: 'A slide throws the word at a sprung wall, which sends it back beneath the slide.',
    needs: { piece: 'spring' },
    others: ['sunk@2', 'HAIR@3'],
  },
}
