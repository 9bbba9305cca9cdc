export interface FixedStep {
  /** Runs the ticks that fit into `seconds`, and returns the leftover as a fraction of a tick. */
  advance(seconds: number): number
  reset(): void
}

/** Absorbs rounding, so that 60 frames of 1/60 s give exactly one second of ticks. */
const ROUNDING = 1e-9

/** Turns frames of any length into equal ticks, so that game time ignores the frame rate. */
export function createFixedStep(ticksPerSecond: number, tick: () => void): FixedStep {
  let owed = 0
  return {
    advance(seconds) {
      owed += seconds * ticksPerSecond
      while (owed >= 1 - ROUNDING) {
        owed -= 1
        tick()
      }
      return Math.max(0, owed)
    },
    reset() {
      owed = 0
    },
  }
}
