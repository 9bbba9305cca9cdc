import type { Howl } from 'howler'

export interface FadingLoop {
  /** Fades from wherever the loop is now. It starts when first audible. */
  fadeTo(gain: number, durationMs: number): void
}

/** Howler follows a fade in steps of this size, and never finishes a smaller one. */
const FADE_STEP = 0.01

/**
 * `howl` must have loaded with a volume of 0. A faded-out loop runs on unheard: pausing and
 * resuming a looping sprite makes howler lose its place.
 */
export function createFadingLoop(howl: Howl, sprite: string, onAudible?: () => void): FadingLoop {
  let id: number | undefined
  let target = 0

  return {
    fadeTo(gain, durationMs) {
      if (gain === target) return
      if (target === 0) onAudible?.()
      target = gain
      id ??= howl.play(sprite)
      const current = Number(howl.volume(id))
      if (Math.abs(gain - current) < FADE_STEP) howl.volume(gain, id)
      else howl.fade(current, gain, durationMs, id)
    },
  }
}
