import { Howl } from 'howler'
import type { Span } from '../sound-bank.ts'
import { createFadingLoop, type FadingLoop } from './fading-loop.ts'

export interface Music extends FadingLoop {
  dispose(): void
}

/** Downloads nothing until the music is first meant to be heard. */
export function createMusic(url: string, [startMs, durationMs]: Span, onLoad: () => void): Music {
  let howl: Howl | undefined
  let loop: FadingLoop | undefined

  return {
    fadeTo(gain, fadeMs) {
      if (gain > 0) {
        howl ??= new Howl({
          src: [url],
          volume: 0,
          sprite: { music: [startMs, durationMs, true] },
          onload: onLoad,
        })
      }
      if (howl?.state() !== 'loaded') return
      loop ??= createFadingLoop(howl, 'music')
      loop.fadeTo(gain, fadeMs)
    },
    dispose: () => void howl?.unload(),
  }
}
