import type { LevelElement } from './elements.ts'
import { piecesOf } from './pieces.ts'
import type { Simulation } from './simulation.ts'

/** A level as it stands before anything moves. The editor shows one, as it needs no physics. */
export function createStaticSimulation(elements: readonly LevelElement[]): Simulation {
  return {
    now: 0,
    isBusy: false,
    letters: [],
    drops: [],
    pieces: elements.flatMap(piecesOf),
    stars: elements
      .filter(({ kind }) => kind === 'star')
      .map(({ x, y }) => ({ x, y, collected: false })),
    tick: () => [],
    drop() {},
  }
}
