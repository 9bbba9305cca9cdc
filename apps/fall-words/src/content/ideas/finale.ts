import type { Ideas } from '../idea.ts'

export const FINALE: Ideas = {
  escalator: {
    idea: 'A rising belt carries flat letters up, while round ones roll back down.',
    needs: { piece: 'belt' },
    others: ['deed@14', 'feed@14'],
  },
  'sliding-doors': {
    idea: 'Two doors take turns, so each word must wait for its own.',
    needs: { piece: 'slider', frozen: true },
    others: ['fed@2:1.5 fur@34:8', 'led@2:1.5 oar@34:8'],
  },
  piston: {
    idea: 'A word dropped while the piston is drawn back is pushed off the ledge.',
    needs: { piece: 'slider' },
    others: ['boy@6:3.5 MEN@36:11.25', 'job@6:3.5 TEA@36:11.25'],
  },
  clockwork: {
    idea: 'Two wheels carry the ends of a word apart, and its middle slips between them.',
    needs: { piece: 'spinner' },
    others: ['bids@19', 'bred@19'],
  },
}
