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
}
