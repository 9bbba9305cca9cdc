import type { Howl } from 'howler'

export interface FadingLoop {
  /** Fades from wherever the loop is now. It starts when first audible. */
  fadeTo(gain: number, durationMs: number): void
}

/**
 * `howl` must have loaded with a volume of 0. A faded-out loop runs on unheard, so that it can
 * return at once.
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
      howl.fade(Number(howl.volume(id)), gain, durationMs, id)
    },
  }
}
