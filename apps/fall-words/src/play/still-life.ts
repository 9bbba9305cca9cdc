import type { Level } from '../content/level.ts'
import type { Drop } from '../sim/drops.ts'
import { layOutLine } from '../sim/line.ts'
import { piecesOf } from '../sim/pieces.ts'
import type { Simulation } from '../sim/simulation.ts'

/**
 * A level as it stands before anything moves, which needs no physics. It fills the first screen
 * while the engine downloads: a line dropped meanwhile waits in the air, and falls on its arrival.
 */
export function createStillLife({ elements }: Pick<Level, 'elements'>): Simulation {
  const letters: Simulation['letters'][number][] = []
  const drops: Drop[] = []
  return {
    now: 0,
    isBusy: false,
    letters,
    drops,
    pieces: elements.flatMap(piecesOf),
    stars: elements
      .filter(({ kind }) => kind === 'star')
      .map(({ x, y }) => ({ x, y, collected: false })),
    tick: () => [],
    drop(line) {
      drops.push({ tick: 0, line })
      for (const { char, x, y } of layOutLine(line)) {
        letters.push({ char, state: 'waiting', pose: { x, y, cos: 1, sin: 0 } })
      }
    },
  }
}
