/** Just under a thirtieth of a second, as frame times jitter. */
const AMBIENT_FRAME_MS = 32.5
const FULL_RATE_AFTER_INPUT_MS = 300
const IDLE_MS = 120_000
/** A longer gap is a stall, which game time skips. */
const MAX_FRAME_SECONDS = 0.5

export interface LoopOptions {
  /** Advances and draws. Returns true while anything more than ambient motion is going on. */
  frame(seconds: number): boolean
  /** Hears the length of every screen frame, and whether `frame` ran in it. */
  onScreenFrame?(ms: number, drew: boolean): void
  /** Asked in quiet moments: true leaves this frame undrawn. */
  shouldRest?(): boolean
  scheduler?: {
    requestAnimationFrame(callback: (now: number) => void): number
    cancelAnimationFrame(handle: number): void
  }
}

export interface Loop {
  /** Draws in the coming frame, and starts the idle time afresh. */
  wake(): void
  stop(): void
}

/** Full rate for moves, 30 frames a second for ambient motion, nothing after two idle minutes. */
export function createLoop(options: LoopOptions): Loop {
  const { scheduler = globalThis } = options
  let handle: number | undefined
  let previous: { at: number; drew: boolean } | undefined
  let isWaking = false
  let isBusy = false
  let wokeAt = 0
  let drewAt = 0

  function shouldDraw(now: number): boolean {
    if (isBusy || now - wokeAt < FULL_RATE_AFTER_INPUT_MS) return true
    return !options.shouldRest?.() && now - drewAt >= AMBIENT_FRAME_MS
  }

  function tick(now: number): void {
    if (isWaking) wokeAt = now
    isWaking = false
    if (now - wokeAt > IDLE_MS) return stop()
    handle = scheduler.requestAnimationFrame(tick)
    if (previous) options.onScreenFrame?.(now - previous.at, previous.drew)
    else drewAt = now
    previous = { at: now, drew: shouldDraw(now) }
    if (!previous.drew) return
    const seconds = Math.min((now - drewAt) / 1000, MAX_FRAME_SECONDS)
    drewAt = now
    isBusy = options.frame(seconds)
  }

  function stop(): void {
    if (handle !== undefined) scheduler.cancelAnimationFrame(handle)
    handle = previous = undefined
  }

  function wake(): void {
    isWaking = true
    handle ??= scheduler.requestAnimationFrame(tick)
  }

  return { wake, stop }
}
