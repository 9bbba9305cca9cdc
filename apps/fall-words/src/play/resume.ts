import type { RoundState } from '../rules/round-state.ts'
import { LONGEST_ATTEMPT_TICKS } from '../sim/drops.ts'
import { createReplay } from '../sim/replay.ts'
import type { SimulatedLevel, Simulation } from '../sim/simulation.ts'

export interface Resumption {
  readonly simulation: Simulation
  /** Works for about this long. It returns the percentage done, or nothing once all is. */
  advance(milliseconds: number): number | undefined
}

/** Plays the stored drops again, in slices, up to the last thing that the player saw happen. */
export function resume(level: SimulatedLevel, { drops, tick }: RoundState): Resumption {
  const replay = createReplay(level, drops)
  const { simulation } = replay
  const [from, last] = [simulation.now, drops.at(-1)]
  const until = last ? Math.max(last.tick, Math.min(tick, from + LONGEST_ATTEMPT_TICKS)) : -1

  function advance(milliseconds: number): number | undefined {
    const deadline = performance.now() + milliseconds
    while (simulation.now <= until && performance.now() <= deadline) replay.tick()
    if (simulation.now > until) return undefined
    return Math.floor((100 * (simulation.now - from)) / (until + 1 - from))
  }

  return { simulation, advance }
}
