import { balloonsOf } from './balloons.ts'
import type { LevelElement } from './elements.ts'
import { piecesOf } from './pieces.ts'
import type { Simulation } from './simulation.ts'
import { starsOf } from './stars.ts'

/** A level as it stands before anything moves. The editor shows one, as it needs no physics. */
export function createStaticSimulation(elements: readonly LevelElement[]): Simulation {
  return {
    now: 0,
    isBusy: false,
    isOverloaded: false,
    letters: [],
    drops: [],
    pieces: elements.flatMap(piecesOf),
    stars: starsOf(elements),
    balloons: balloonsOf(elements),
    switches: elements.flatMap((element) =>
      element.kind === 'switch' ? [{ element, isOn: false, spelled: [] }] : [],
    ),
    gates: elements.flatMap((element) =>
      element.kind === 'gate' ? [{ element, isOpen: element.open }] : [],
    ),
    isOn: () => false,
    tick: () => [],
    drop() {},
  }
}
