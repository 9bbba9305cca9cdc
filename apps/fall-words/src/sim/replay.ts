import type { Drop } from './drops.ts'
import type { Fact } from './facts.ts'
import { createSimulation, type SimulatedLevel, type Simulation } from './simulation.ts'

export interface Replay {
  readonly simulation: Simulation
  /** Whether every line has been dropped and the attempt has settled or timed out. */
  readonly isOver: boolean
  /** Drops whatever is due, then moves on by one tick. */
  tick(): readonly Fact[]
}

/** Plays recorded drops again, starting `leadTicks` before the first of them. */
export function createReplay(level: SimulatedLevel, drops: readonly Drop[], leadTicks = 0): Replay {
  const simulation = createSimulation(level, Math.max(0, (drops[0]?.tick ?? 0) - leadTicks))
  let played = 0
  return {
    simulation,
    get isOver() {
      return played === drops.length && !simulation.isBusy
    },
    tick() {
      for (let due = drops[played]; due && due.tick <= simulation.now; due = drops[++played]) {
        simulation.drop(due.line, due.stroke)
      }
      return simulation.tick()
    },
  }
}

/** Plays `drops` out at once, and says whether they collect every star. */
export function wins(level: SimulatedLevel, drops: readonly Drop[]): boolean {
  const replay = createReplay(level, drops)
  while (!replay.isOver) {
    for (const fact of replay.tick()) if (fact.type === 'won') return true
  }
  return false
}
