import { TIERS, type Tier } from './quality.ts'

const SIXTY_HERTZ_MS = 1000 / 60
/** Frames this much longer than the screen's own are slow. */
const SLOW_FACTOR = 1.5
const WINDOW_MS = 1500
const MIN_WINDOW_FRAMES = 8
const PROBE_FRAMES = 6

export interface Governor {
  /** The best tier that this device has not yet proved too slow for. */
  tier(): Tier
  /** True while the governor needs a few frames with nothing drawn, to time the bare screen. */
  wantsRest(): boolean
  /** Takes the length of every frame, and whether anything was drawn in it. */
  observe(ms: number, drew: boolean): void
}

const median = (values: readonly number[]): number =>
  [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0

/**
 * Lowers the tier while frames are slow. It never raises it, so tiers cannot flicker.
 * A 30 Hz screen and a struggling GPU give the same frame times, so before it lowers the tier it
 * times a few empty frames: only the GPU gets faster when there is nothing to draw.
 */
export function createGovernor(): Governor {
  let level = 0
  let screenMs = SIXTY_HERTZ_MS
  let drawn: number[] = []
  let suspect: { frameMs: number; rests: number[] } | undefined

  function observeDrawn(ms: number): void {
    drawn.push(ms)
    const span = drawn.reduce((sum, frame) => sum + frame, 0)
    if (drawn.length < MIN_WINDOW_FRAMES || span < WINDOW_MS) return
    const frameMs = median(drawn)
    drawn = []
    screenMs = Math.max(SIXTY_HERTZ_MS, Math.min(screenMs, frameMs))
    if (frameMs > screenMs * SLOW_FACTOR) suspect = { frameMs, rests: [] }
  }

  function observeRest(ms: number): void {
    if (!suspect || suspect.rests.push(ms) < PROBE_FRAMES) return
    // The first empty frames still wait for the GPU to catch up.
    screenMs = Math.max(SIXTY_HERTZ_MS, median(suspect.rests.slice(PROBE_FRAMES / 2)))
    if (suspect.frameMs > screenMs * SLOW_FACTOR) level++
    suspect = undefined
  }

  return {
    tier: () => TIERS[level] ?? 'low',
    wantsRest: () => suspect !== undefined,
    observe(ms, drew) {
      if (level === TIERS.length - 1) return
      if (!drew) observeRest(ms)
      else if (suspect) suspect.rests = []
      else observeDrawn(ms)
    },
  }
}
